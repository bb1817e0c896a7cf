//! Checks the bot's requests against Discord's own OpenAPI description, if a copy is at hand.

use std::{
    collections::HashMap,
    env, fs,
    sync::{LazyLock, OnceLock},
};

use hexroutes_sandbox::LoggedRequest;
use jsonschema::Validator;
use serde_json::{Map, Value, json};

static SPEC: LazyLock<Option<Spec>> = LazyLock::new(|| {
    let path = env::var_os("DISCORD_OPENAPI")?;
    let text = fs::read(path).expect("DISCORD_OPENAPI should name a readable file");
    Some(Spec::new(
        serde_json::from_slice(&text).expect("DISCORD_OPENAPI should hold JSON"),
    ))
});

#[allow(dead_code, reason = "the bot's tests share this file")]
pub fn document() -> Option<&'static Value> {
    Some(&SPEC.as_ref()?.document)
}

/// Every way in which these requests depart from the file that `DISCORD_OPENAPI` names.
/// Without that variable, there are none.
pub fn departures(requests: &[LoggedRequest]) -> Vec<String> {
    let Some(spec) = &*SPEC else {
        return Vec::new();
    };
    let describe = |request: &LoggedRequest| {
        let problem = spec.check(request).err()?;
        Some(format!("{} {}: {problem}", request.method, request.path))
    };
    requests.iter().filter_map(describe).collect()
}

struct Spec {
    document: Value,
    /// By the schema's own JSON, compiled on first use.
    validators: HashMap<String, OnceLock<Validator>>,
}

fn body_schema(operation: &Value) -> Option<&Value> {
    operation.pointer("/requestBody/content/application~1json/schema")
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

impl Spec {
    fn new(document: Value) -> Self {
        let validators = entries(&document["paths"])
            .flat_map(|(_, path)| entries(path))
            .filter_map(|(_, operation)| {
                Some((body_schema(operation)?.to_string(), OnceLock::new()))
            })
            .collect();
        Self {
            document,
            validators,
        }
    }

    fn check(&self, request: &LoggedRequest) -> Result<(), String> {
        let (_, path) = entries(&self.document["paths"])
            .filter(|(template, _)| fits(template, &request.path))
            .min_by_key(|(template, _)| template.matches('{').count())
            .ok_or("no such path")?;
        let operation = path
            .get(request.method.to_lowercase())
            .ok_or("no such method")?;
        match (body_schema(operation), &request.payload) {
            (Some(schema), Some(payload)) => {
                let validator =
                    self.validators[&schema.to_string()].get_or_init(|| self.compile(schema));
                let mut payload = payload.clone();
                normalise(&mut payload);
                validator
                    .validate(&payload)
                    .map_err(|why| format!("at {}: {why}", why.instance_path()))
            }
            (None, Some(_)) => Err("takes no body".to_owned()),
            // The sandbox refuses a missing body itself, and one that was cut off is not logged.
            (_, None) => Ok(()),
        }
    }

    /// Bundles only the definitions that the schema needs, since compiling them all is slow.
    fn compile(&self, schema: &Value) -> Validator {
        let mut needed = Map::new();
        self.gather(schema, &mut needed);
        let bundle = json!({ "allOf": [schema], "components": { "schemas": needed } });
        jsonschema::draft202012::new(&bundle).expect("Discord's schemas should compile")
    }

    fn gather(&self, value: &Value, needed: &mut Map<String, Value>) {
        let reference = value["$ref"]
            .as_str()
            .and_then(|to| to.strip_prefix("#/components/schemas/"));
        if let Some(name) = reference.filter(|name| !needed.contains_key(*name)) {
            let definition = &self.document["components"]["schemas"][name];
            needed.insert(name.to_owned(), definition.clone());
            self.gather(definition, needed);
        }
        let items = value.as_array().into_iter().flatten();
        for child in entries(value).map(|(_, child)| child).chain(items) {
            self.gather(child, needed);
        }
    }
}

fn fits(template: &str, path: &str) -> bool {
    let segment_fits = |(wanted, found): (&str, &str)| match wanted {
        _ if wanted.ends_with("_id}") => found.parse::<u64>().is_ok(),
        _ => wanted.starts_with('{') || wanted == found,
    };
    template.split('/').count() == path.split('/').count()
        && template.split('/').zip(path.split('/')).all(segment_fits)
}

/// In two places serenity follows Discord's written reference, which differs from the OpenAPI
/// file: an upload's placeholder id is a number, and a command's permissions are a string.
fn normalise(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(normalise),
        Value::Object(fields) => {
            let attachments = fields.get_mut("attachments").and_then(Value::as_array_mut);
            for id in attachments
                .into_iter()
                .flatten()
                .filter_map(|file| file.get_mut("id"))
            {
                if id.is_u64() {
                    *id = id.to_string().into();
                }
            }
            if let Some(permissions) = fields.get_mut("default_member_permissions")
                && let Some(bits) = permissions
                    .as_str()
                    .and_then(|text| text.parse::<u64>().ok())
            {
                *permissions = bits.into();
            }
            fields.values_mut().for_each(normalise);
        }
        _ => {}
    }
}
