//! An empty database for one test: SQLite, or PostgreSQL when `TEST_DATABASE_URL` names a server.

use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, Connection};
use tempfile::TempDir;

pub struct Database {
    pub url: String,
    /// Also a working folder with no `.env` in it.
    #[allow(dead_code, reason = "only the tests that start the program need it")]
    pub folder: TempDir,
    /// The server, and the name of our database on it.
    postgres: Option<(String, String)>,
}

pub fn postgres_server() -> Option<String> {
    std::env::var("TEST_DATABASE_URL")
        .ok()
        .filter(|url| !url.is_empty())
}

pub async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url)
        .await
        .expect("the test database should be reachable")
}

pub async fn execute(url: &str, sql: &str) {
    let mut connection = connect(url).await;
    sqlx::raw_sql(AssertSqlSafe(sql))
        .execute(&mut connection)
        .await
        .expect(sql);
    connection.close().await.expect("a clean close");
}

impl Database {
    pub async fn new() -> Self {
        let mut database = Self::sqlite();
        if let Some(server) = postgres_server() {
            let name = format!("hexroutes_test_{:x}", rand::random::<u64>());
            execute(&server, &format!("CREATE DATABASE {name}")).await;
            let mut url = reqwest::Url::parse(&server).expect("TEST_DATABASE_URL should be a URL");
            url.set_path(&name);
            database.url = url.into();
            database.postgres = Some((server, name));
        }
        database
    }

    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let url = format!("sqlite://{}", folder.path().join("test.db").display());
        Self {
            url,
            folder,
            postgres: None,
        }
    }

    pub async fn execute(&self, sql: &str) {
        execute(&self.url, sql).await;
    }

    #[allow(dead_code, reason = "only the tests that query often need it")]
    pub fn pool(&self) -> AnyPool {
        sqlx::any::install_default_drivers();
        let options = sqlx::any::AnyPoolOptions::new().max_connections(2);
        options.connect_lazy(&self.url).expect("a database URL")
    }

    pub async fn number(&self, sql: &str) -> i64 {
        let query = sqlx::query_scalar(AssertSqlSafe(sql));
        query
            .fetch_one(&mut connect(&self.url).await)
            .await
            .expect(sql)
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let Some((server, name)) = self.postgres.take() else {
            return;
        };
        // On a thread of its own, since this may be inside a runtime that cannot be blocked on.
        let remove = move || {
            let runtime = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build();
            let statement = format!("DROP DATABASE {name} WITH (FORCE)");
            runtime
                .expect("a runtime")
                .block_on(execute(&server, &statement));
        };
        std::thread::spawn(remove).join().ok();
    }
}
