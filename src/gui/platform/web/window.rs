//! Starting the app on the page's canvas.

use eframe::web_sys::{self, HtmlCanvasElement};
use egui::{Context, ViewportBuilder};
use wasm_bindgen::prelude::*;

use super::bridge::Bridge;
use super::{DialogParent, host, storage};

/// Shows the app that `create_app` makes on the canvas. It returns at once, and the page shows any failure.
pub(in crate::gui) fn run_window<A: eframe::App + 'static>(
    _: ViewportBuilder,
    create_app: impl FnOnce(&Context, DialogParent) -> A + 'static,
) -> Result<(), String> {
    std::panic::set_hook(Box::new(|panic| {
        host::fail(&format!(
            "hitlab has stopped, through a fault of its own. Reload the page to go on.\n\n{panic}"
        ));
    }));
    let canvas = web_sys::window().and_then(|window| window.document()?.get_element_by_id("app"));
    let canvas: HtmlCanvasElement =
        canvas.and_then(|element| element.dyn_into().ok()).ok_or("the page has no canvas")?;

    let create: eframe::AppCreator<'static> = Box::new(|context| {
        let ctx = context.egui_ctx.clone();
        ctx.enable_accesskit();
        ctx.add_plugin(Bridge::default());
        let app = create_app(&ctx, DialogParent::default());
        let wake = Closure::<dyn Fn()>::new(move || ctx.request_repaint());
        let rescue = Closure::<dyn Fn() -> Option<String>>::new(storage::unsaved_ron);
        host::started(wake.into_js_value(), rescue.into_js_value());
        Ok(Box::new(app))
    });
    wasm_bindgen_futures::spawn_local(async move {
        if let Err(error) =
            eframe::WebRunner::new().start(canvas, eframe::WebOptions::default(), create).await
        {
            host::fail(&format!(
                "hitlab could not start: {}",
                error.as_string().unwrap_or_default()
            ));
        }
    });
    Ok(())
}
