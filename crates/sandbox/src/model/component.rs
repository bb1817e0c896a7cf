//! Buttons and menus, in the shape they have on the wire.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_json::Value;

const BUTTON: u64 = 2;
const STRING_MENU: u64 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Component {
    Button(Button),
    Menu(Menu),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Emoji {
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Button {
    /// 1 blurple, 2 grey, 3 green, 4 red, 5 a link.
    pub style: u8,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub emoji: Option<Emoji>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub custom_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    #[serde(default)]
    pub disabled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Menu {
    pub custom_id: String,
    pub options: Vec<MenuOption>,
    pub placeholder: Option<String>,
    pub min_values: Option<usize>,
    pub max_values: Option<usize>,
    #[serde(default)]
    pub disabled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MenuOption {
    pub label: String,
    pub value: String,
    pub description: Option<String>,
    pub emoji: Option<Emoji>,
    #[serde(default)]
    pub default: bool,
}

// Written out because serde cannot tag an enum with a number.
impl<'de> Deserialize<'de> for Component {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(from)?;
        match value["type"].as_u64() {
            Some(BUTTON) => Button::deserialize(value).map(Self::Button),
            Some(STRING_MENU) => Menu::deserialize(value).map(Self::Menu),
            _ => {
                return Err(D::Error::custom(
                    "only buttons and string menus are modelled",
                ));
            }
        }
        .map_err(D::Error::custom)
    }
}

impl Serialize for Component {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Tagged<T> {
            r#type: u64,
            #[serde(flatten)]
            fields: T,
        }
        match self {
            Self::Button(fields) => Tagged {
                r#type: BUTTON,
                fields,
            }
            .serialize(to),
            Self::Menu(fields) => Tagged {
                r#type: STRING_MENU,
                fields,
            }
            .serialize(to),
        }
    }
}
