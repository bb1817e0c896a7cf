//! Which Discord application a database belongs to.

use std::num::NonZeroU64;

use super::{Store, StoreError};

impl Store {
    /// `None` until a bot of this version has started on the database.
    pub async fn application(&self) -> Result<Option<NonZeroU64>, StoreError> {
        if !self.has_table("application").await? {
            return Ok(None);
        }
        let query = sqlx::query_scalar("SELECT id FROM application");
        let id: Option<i64> = query.fetch_optional(self.readers()).await?;
        Ok(id.and_then(|id| NonZeroU64::new(id.cast_unsigned())))
    }

    pub async fn set_application(&self, id: NonZeroU64) -> Result<(), StoreError> {
        sqlx::query(
            "INSERT INTO application (slot, id) VALUES (1, $1)
             ON CONFLICT (slot) DO UPDATE SET id = $1",
        )
        .bind(id.get().cast_signed())
        .execute(self.writers())
        .await?;
        Ok(())
    }
}
