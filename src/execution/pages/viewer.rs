//! Opens the pages of a built site in a browser, and brings back their styles or pictures.

use std::path::Path;
use std::time::Duration;

use base64::Engine;
use cdpkit::{CDP, Sender, Session};
use futures::{StreamExt, TryStreamExt};
use serde_json::{Value, json};

use super::Built;
use super::browser::Browser;
use super::picture::Picture;
use super::server::Server;
use super::styles::Styles;
use crate::execution::Fault;
use crate::policy::run_time::{Site, Theme};

const WINDOW_HEIGHT: u32 = 800;
const OPEN_AT_ONCE: usize = 4;
/// A page that polls is never idle, and is read as it stands after this long.
const IDLE_LIMIT: Duration = Duration::from_secs(10);
/// A message may have 16 MiB, so styles and pictures come in parts of this many letters or pixels.
const PART: usize = 2 << 20;
const MAX_PIXELS: u64 = 64 << 20;

/// One way of looking at one page.
#[derive(Clone, Debug)]
pub struct View {
    pub page: String,
    pub theme_name: String,
    pub theme: Theme,
    pub width: u16,
    /// A pseudo-class that every element is put in, such as `hover`.
    pub state: Option<&'static str>,
}

impl std::fmt::Display for View {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} × {} × {} px", self.page, self.theme_name, self.width)?;
        self.state.map_or(Ok(()), |state| write!(f, " × :{state}"))
    }
}

pub struct Viewer<'a> {
    site: &'a Site,
    limit: Duration,
    client: CDP,
    runtime: tokio::runtime::Runtime,
    server: Server,
    _browser: Browser,
}

impl<'a> Viewer<'a> {
    /// `limit` is the time that one page may take.
    pub fn start(program: &Path, site: &'a Site, limit: Duration) -> Result<Self, Fault> {
        let server = Server::start().map_err(|error| format!("cannot serve the pages: {error}"))?;
        let browser = Browser::start(program)?;
        let failed = |error: &dyn std::error::Error| format!("cannot drive the browser: {error}");
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .map_err(|e| failed(&e))?;
        let client = runtime
            .block_on(CDP::connect_ws(&browser.address))
            .map_err(|error| failed(&error))?;
        client
            .set_command_timeout(limit)
            .map_err(|error| failed(&error))?;
        Ok(Self {
            site,
            limit,
            client,
            runtime,
            server,
            _browser: browser,
        })
    }

    /// The computed styles in each of `views`.
    pub fn styles(&self, built: &Built, views: &[View]) -> Result<Vec<Styles>, Fault> {
        self.each(built, views, Tab::styles)
    }

    /// A picture of the whole page in each of `views`.
    pub fn pictures(&self, built: &Built, views: &[View]) -> Result<Vec<Picture>, Fault> {
        self.each(built, views, Tab::picture)
    }

    fn each<T>(
        &self,
        built: &Built,
        views: &[View],
        read: impl AsyncFn(&Tab) -> Result<T, String>,
    ) -> Result<Vec<T>, Fault> {
        self.server.show(
            built,
            self.site.fallback.as_ref().map(|file| file.0.clone()),
        );
        let look = async |view: &View| {
            let late = |_| Err(format!("it was not ready in {} s", self.limit.as_secs()));
            let seen = tokio::time::timeout(self.limit, self.visit(view, &read))
                .await
                .unwrap_or_else(late);
            seen.map_err(|why| Fault::from(format!("{view} cannot be read: {why}")))
        };
        self.runtime.block_on(
            futures::stream::iter(views)
                .map(look)
                .buffered(OPEN_AT_ONCE)
                .try_collect(),
        )
    }

    /// Each visit has a context of its own, so that it inherits no cache, cookie or storage.
    async fn visit<T>(
        &self,
        view: &View,
        read: &impl AsyncFn(&Tab) -> Result<T, String>,
    ) -> Result<T, String> {
        let context = call(&self.client, "Target.createBrowserContext", json!({})).await?;
        let blank = json!({"url": "about:blank", "browserContextId": context["browserContextId"]});
        let target = call(&self.client, "Target.createTarget", blank).await?;
        let attach = json!({"targetId": target["targetId"], "flatten": true});
        let attached = call(&self.client, "Target.attachToTarget", attach).await?;
        let tab = Tab(self
            .client
            .session(attached["sessionId"].as_str().unwrap_or_default()));
        tab.prepare(view).await?;
        tab.load(&format!("http://{}{}", self.server.address, view.page))
            .await?;
        tab.ask(&format!("enter({})", json!(self.site.ready)))
            .await?;
        if let Some(state) = view.state {
            tab.force(state).await?;
        }
        tab.ask("settle()").await?;
        let seen = read(&tab).await?;
        call(&self.client, "Target.disposeBrowserContext", context).await?;
        Ok(seen)
    }
}

async fn call(to: &(impl Sender + Sync), method: &str, parameters: Value) -> Result<Value, String> {
    to.send_raw(method, parameters)
        .await
        .map_err(|error| format!("{method} failed: {error}"))
}

struct Tab(Session);

impl Tab {
    async fn prepare(&self, view: &View) -> Result<(), String> {
        let Theme {
            class,
            attributes,
            on,
            media,
            storage,
        } = &view.theme;
        let theme = json!({"class": class, "attributes": attributes, "on": on, "storage": storage});
        // Left alone, the scheme would be that of the desktop.
        let mut media = media.clone();
        media
            .entry("prefers-color-scheme".into())
            .or_insert("light".into());
        let features: Vec<_> = media
            .iter()
            .map(|(name, value)| json!({"name": name, "value": value}))
            .collect();
        let window = json!({"width": view.width, "height": WINDOW_HEIGHT, "deviceScaleFactor": 1, "mobile": false});
        let script = format!("({})({theme})", include_str!("page.js"));
        for (method, parameters) in [
            ("Page.enable", json!({})),
            ("Page.setLifecycleEventsEnabled", json!({"enabled": true})),
            (
                "Page.addScriptToEvaluateOnNewDocument",
                json!({"source": script}),
            ),
            ("Emulation.setDeviceMetricsOverride", window),
            ("Emulation.setEmulatedMedia", json!({"features": features})),
            (
                "Emulation.setFocusEmulationEnabled",
                json!({"enabled": true}),
            ),
        ] {
            call(&self.0, method, parameters).await?;
        }
        Ok(())
    }

    /// Opens `address`, and waits until the page has stopped fetching.
    async fn load(&self, address: &str) -> Result<(), String> {
        let events = self
            .0
            .observe(["Page.lifecycleEvent"])
            .await
            .map_err(|error| error.to_string())?;
        let opened = call(&self.0, "Page.navigate", json!({"url": address})).await?;
        if let Some(error) = opened["errorText"].as_str() {
            return Err(error.to_owned());
        }
        // The blank page's events come first, and the page may then redirect to another.
        let own = events
            .skip_while(|event| std::future::ready(event.params["loaderId"] != opened["loaderId"]));
        let is_idle =
            |event: &Value| event["name"] == "networkIdle" && event["frameId"] == opened["frameId"];
        let _ = tokio::time::timeout(
            IDLE_LIMIT,
            own.any(|event| std::future::ready(is_idle(&event.params))),
        )
        .await;
        Ok(())
    }

    /// Calls a function of `page.js`.
    async fn ask(&self, question: &str) -> Result<Value, String> {
        let expression = json!({"expression": format!("__gate.{question}"), "awaitPromise": true, "returnByValue": true});
        let mut answer = call(&self.0, "Runtime.evaluate", expression).await?;
        match answer["exceptionDetails"].get("exception") {
            Some(thrown) => {
                let said = thrown["value"]
                    .as_str()
                    .or(thrown["description"].as_str())
                    .unwrap_or("a script failed");
                Err(crate::support::secrets::masked(
                    said.lines().next().unwrap_or_default(),
                ))
            }
            None => Ok(answer["result"]["value"].take()),
        }
    }

    async fn force(&self, state: &str) -> Result<(), String> {
        call(&self.0, "DOM.enable", json!({})).await?;
        call(&self.0, "CSS.enable", json!({})).await?;
        let document = call(&self.0, "DOM.getDocument", json!({})).await?;
        let everything = json!({"nodeId": document["root"]["nodeId"], "selector": "body, body *"});
        let found = call(&self.0, "DOM.querySelectorAll", everything).await?;
        for node in found["nodeIds"].as_array().into_iter().flatten() {
            call(
                &self.0,
                "CSS.forcePseudoState",
                json!({"nodeId": node, "forcedPseudoClasses": [state]}),
            )
            .await?;
        }
        Ok(())
    }

    async fn styles(&self) -> Result<Styles, String> {
        let length = self.ask("read()").await?.as_u64().unwrap_or(0) as usize;
        let mut text = String::new();
        for from in (0..length).step_by(PART) {
            text += self
                .ask(&format!("part({from}, {PART})"))
                .await?
                .as_str()
                .unwrap_or_default();
        }
        Styles::parse(&text)
    }

    async fn picture(&self) -> Result<Picture, String> {
        let (width, height): (u32, u32) =
            serde_json::from_value(self.ask("pose()").await?).map_err(|e| e.to_string())?;
        if u64::from(width) * u64::from(height) > MAX_PIXELS {
            return Err(format!(
                "{width} × {height} pixels are too many for one picture"
            ));
        }
        let rows = (PART as u32 / width.max(1)).max(1);
        let mut picture = Picture::default();
        for top in (0..height).step_by(rows as usize) {
            let clip = json!({"x": 0, "y": top, "width": width, "height": rows.min(height - top), "scale": 1});
            let asked =
                json!({"clip": clip, "captureBeyondViewport": true, "optimizeForSpeed": true});
            let shot = call(&self.0, "Page.captureScreenshot", asked).await?;
            let png =
                base64::prelude::BASE64_STANDARD.decode(shot["data"].as_str().unwrap_or_default());
            picture.append(&png.map_err(|error| error.to_string())?)?;
        }
        Ok(picture)
    }
}
