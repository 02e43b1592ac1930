//! The functions of the scripts in `page`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = hitlabHost)]
extern "C" {
    /// The page's address, less any fragment.
    pub fn address() -> String;
    /// What follows the `#` of the address, once at the start and once after each change.
    #[wasm_bindgen(js_name = takeFragment)]
    pub fn take_fragment() -> Option<String>;
    /// Sets what follows the `#` of the address, so that a reload comes back to what is open.
    #[wasm_bindgen(js_name = noteFragment)]
    pub fn note_fragment(fragment: &str);
    /// Whether the pointer that was last used is a finger.
    ///
    /// eframe reports a finger's press and release as a mouse's, a frame before the touch events.
    #[wasm_bindgen(js_name = isFingerInUse)]
    pub fn is_finger_in_use() -> bool;
    /// Gives the page the table of keys, as a JSON list.
    #[wasm_bindgen(js_name = claimKeys)]
    pub fn claim_keys(table: &str);
    /// Says which `action` of that table a key has just asked for. The page's tests go by this.
    #[wasm_bindgen(js_name = noteKey)]
    pub fn note_key(action: &str);
    /// The JSON of the class that is packed into the page.
    #[wasm_bindgen(js_name = packedClass)]
    pub fn packed_class() -> String;
    /// The page's own HTML, as it was before the app changed it.
    #[wasm_bindgen(js_name = ownPage)]
    pub fn own_page() -> String;
    /// What follows the `#` of the address, if that is a live figure's.
    #[wasm_bindgen(js_name = figureFragment)]
    pub fn figure_fragment() -> Option<String>;

    /// The stored text under `key`.
    pub fn read(key: &str) -> Option<String>;
    /// Stores `text` under `key`, and returns the reason if it cannot.
    pub fn write(key: &str, text: &str) -> Option<String>;
    pub fn remove(key: &str);
    /// Stores this tab's unsaved work, or with `None` drops it. It returns the reason if it cannot.
    #[wasm_bindgen(js_name = keepWork)]
    pub fn keep_work(text: Option<String>) -> Option<String>;
    /// The keys of the unsaved work that no open tab has: this tab's own from before a reload, and then the newest.
    #[wasm_bindgen(js_name = workLeftBehind)]
    pub fn work_left_behind() -> Vec<String>;
    /// Whether the work under `key` was left by this tab, before a reload.
    #[wasm_bindgen(js_name = isOwnWork)]
    pub fn is_own_work(key: &str) -> bool;
    /// Keeps a copy of a scene that is being downloaded. Closing the page asks first while there is one.
    #[wasm_bindgen(js_name = keepDownload)]
    pub fn keep_download(name: &str, text: &str);
    /// The names of the downloaded scenes that the user has yet to confirm, oldest first.
    #[wasm_bindgen(js_name = downloadNames)]
    pub fn downloads_in_doubt() -> Vec<String>;
    /// The texts of their copies, in the same order.
    #[wasm_bindgen(js_name = downloadTexts)]
    pub fn download_texts() -> Vec<String>;
    /// Lets go of the copy that has this `text`.
    #[wasm_bindgen(js_name = dropDownload)]
    pub fn drop_download(text: &str);
    /// Lets go of them all.
    #[wasm_bindgen(js_name = confirmDownloads)]
    pub fn confirm_downloads();
    /// Whether the page is in a frame, which may forbid downloads without a word.
    #[wasm_bindgen(js_name = isFramed)]
    pub fn is_framed() -> bool;
    /// Whether that frame is in another site's page.
    #[wasm_bindgen(js_name = isInAnotherSite)]
    pub fn is_in_another_site() -> bool;
    #[wasm_bindgen(js_name = openInOwnTab)]
    pub fn open_in_own_tab();
    /// Says whether closing the page would lose `what`, so that the browser should ask first.
    #[wasm_bindgen(js_name = setAtRisk)]
    pub fn set_at_risk(what: &str, is_at_risk: bool);

    pub fn download(name: &str, bytes: &[u8]);
    /// Draws `svg` at twice its size, and downloads that.
    #[wasm_bindgen(js_name = downloadAsPng)]
    pub fn download_as_png(name: &str, svg: &str);
    /// Opens the browser's file chooser.
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file(takes_several: bool) -> Upload;
    /// A file that has been dropped on the page, and read.
    #[wasm_bindgen(js_name = takeDropped)]
    pub fn take_dropped() -> Option<Upload>;

    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str);
    /// Asks for the clipboard's text, which comes later through [`take_pasted`].
    #[wasm_bindgen(js_name = requestPaste)]
    pub fn request_paste();
    #[wasm_bindgen(js_name = takePasted)]
    pub fn take_pasted() -> Option<String>;

    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);
    #[wasm_bindgen(js_name = setFullscreen)]
    pub fn set_fullscreen(is_on: bool);
    /// Whether the user has left full screen by the browser's own means, since this was last asked.
    #[wasm_bindgen(js_name = takeLeftFullscreen)]
    pub fn take_left_fullscreen() -> bool;
    /// Gives the page a JSON list of the widgets on show, for it to mirror as elements in this `language`.
    pub fn mirror(widgets: &str, language: &str);
    /// The next thing that has been done to one of those elements, as JSON.
    #[wasm_bindgen(js_name = takeMirrorAction)]
    pub fn take_mirror_action() -> Option<String>;
    /// Says that the app is running. The page calls `wake` when it has something new for it,
    /// and `rescue` for the RON of any unsaved scene once the app can no longer be seen.
    pub fn started(wake: JsValue, rescue: JsValue);
    /// Puts `message` in place of the app.
    pub fn fail(message: &str);
}

#[wasm_bindgen]
extern "C" {
    /// A file on its way into the page.
    pub type Upload;
    /// Whether it has been read, or its chooser cancelled.
    #[wasm_bindgen(method, getter, js_name = isDone)]
    pub fn is_done(this: &Upload) -> bool;
    /// Its name. There is none if the chooser was cancelled.
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &Upload) -> Option<String>;
    /// Its contents. There are none if it could not be read.
    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &Upload) -> Option<Vec<u8>>;
    /// The other files that were chosen with it.
    #[wasm_bindgen(method, getter)]
    pub fn others(this: &Upload) -> Vec<Upload>;
}
