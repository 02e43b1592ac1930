//! Formats that hitlab recognises but does not read, each with a way to convert it.

/// How many bytes at the start of a file are searched for the marks of a format.
const SEARCHED_BYTES: usize = 1 << 16;

const BY_GDAL: &str = "Convert it with GDAL: `ogr2ogr out.geojson FILE`, followed by a layer's name if it has several";
const BY_OSMTOGEOJSON: &str = "Convert it with `npx osmtogeojson FILE > out.geojson`";
const BY_EXPORT: &str = "Export it as SVG from the program that made it";
const BY_TRACING: &str = "It has pixels and no outlines, so trace it to SVG first, as Inkscape can";

/// The bytes that each binary format starts with, its name, and how to convert it.
const SIGNATURES: &[(&[u8], &str, &str)] = &[
    (b"\0\0\x27\x0A", "an Esri shapefile", BY_GDAL),
    (b"SQLite format 3\0", "a GeoPackage, or another SQLite database", BY_GDAL),
    (b"PAR1", "Parquet", BY_GDAL),
    (b"fgb\x03", "FlatGeobuf", BY_GDAL),
    (b"PK\x03\x04", "a ZIP archive", "Unpack it first. Save a spreadsheet as CSV"),
    (b"%PDF-", "a PDF", "Convert it with `pdftocairo -svg FILE out.svg`"),
    (b"\x89PNG", "a PNG image", BY_TRACING),
    (b"\xFF\xD8\xFF", "a JPEG image", BY_TRACING),
];

/// The message that refuses a file of the format `name`.
fn refusal(name: &str, advice: &str) -> String {
    format!("this is {name}, which hitlab does not read. {advice}")
}

/// The refusal of a binary file, if its first bytes give its format away.
pub(super) fn binary(bytes: &[u8]) -> Option<String> {
    let (_, name, advice) = SIGNATURES.iter().find(|(start, ..)| bytes.starts_with(start))?;
    Some(refusal(name, advice))
}

/// The refusal of XML that is not SVG, by the name of its root element.
pub(super) fn xml(root: &str) -> String {
    match root {
        "kml" => refusal("KML", BY_GDAL),
        "gpx" => refusal(
            "GPX",
            "Convert it with GDAL: `ogr2ogr out.geojson FILE tracks`, or `routes` or `waypoints`",
        ),
        "FeatureCollection" => refusal("GML", BY_GDAL),
        "osm" => refusal("OpenStreetMap XML", BY_OSMTOGEOJSON),
        "mxfile" | "mxGraphModel" => refusal("a draw.io diagram", BY_EXPORT),
        _ => format!("this is XML, but not SVG: its root element is <{root}>"),
    }
}

/// The refusal of JSON that is of some other format than GeoJSON, if its keys say which.
pub(super) fn json(text: &str) -> Option<String> {
    let start: String =
        text[..text.floor_char_boundary(SEARCHED_BYTES)].split_whitespace().collect();
    let has = |piece: &str| start.contains(piece);
    let has_any = |pieces: &[&str]| pieces.iter().any(|piece| has(piece));
    if has_any(&[r#""type":"Topology""#, r#""arcs":[[["#]) && !has(r#""type":"Feature"#) {
        let advice = "Convert it with `ogr2ogr out.geojson FILE LAYER`, or with topojson-client's `topo2geo`";
        Some(refusal("TopoJSON", advice))
    } else if has(r#""coordinates":"#) {
        None
    } else if has(r#""elements":"#)
        && has_any(&[
            "osm3s",
            "Overpass",
            r#""type":"node""#,
            r#""type":"way""#,
            r#""type":"relation""#,
        ])
    {
        Some(refusal("Overpass (OpenStreetMap) JSON", BY_OSMTOGEOJSON))
    } else if has_any(&[
        "esriGeometry",
        r#""spatialReference":"#,
        r#""rings":[[["#,
        r#""paths":[[["#,
    ]) {
        let advice =
            "Ask the ArcGIS server for `f=geojson`, or convert it with `ogr2ogr out.geojson FILE`";
        Some(refusal("Esri JSON", advice))
    } else if has(r#""type":"excalidraw"#) {
        Some(refusal("an Excalidraw drawing", BY_EXPORT))
    } else if has("tldrawFileFormatVersion") {
        Some(refusal("a tldraw drawing", BY_EXPORT))
    } else {
        None
    }
}

/// The refusal of any other text, if it is DXF or has WKB in hexadecimal, alone or in a table.
pub(super) fn text(text: &str) -> Option<String> {
    let start = &text[..text.floor_char_boundary(SEARCHED_BYTES)];
    if start.split(|c: char| !c.is_ascii_hexdigit()).any(is_hex_wkb) {
        let advice = "Export it as WKT: in PostGIS, select `ST_AsText(geom)`";
        return Some(refusal("WKB in hexadecimal", advice));
    }
    start.split_whitespace().take(3).eq(["0", "SECTION", "2"]).then(|| refusal("DXF", BY_GDAL))
}

/// Whether hexadecimal `digits` are long enough for a point, and start with a byte order and a type.
fn is_hex_wkb(digits: &str) -> bool {
    const POINT_DIGITS: usize = 42;
    if digits.len() < POINT_DIGITS {
        return false;
    }
    let Ok(code) = u32::from_str_radix(&digits[2..10], 16) else { return false };
    let code = match &digits[..2] {
        "00" => code,
        "01" => code.swap_bytes(),
        _ => return false,
    };
    // Mask off PostGIS's flags for Z, M and an SRID, and allow for the thousands that ISO adds instead.
    let code = code & 0x1FFF_FFFF;
    code < 4000 && (1..=17).contains(&(code % 1000))
}
