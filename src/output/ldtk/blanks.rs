//! The parts of an LDtk 1.5 project, with every field that the editor needs at its default.

use crate::base::value::Json;

const VERSION: &str = "1.5.3";
const BACKGROUND: &str = "#1B1924";
const NONE: Json = Json::List(Vec::new());

pub(super) fn project() -> Json {
    let header = Json::EMPTY.with("fileType", "LDtk Project JSON").with("app", "LDtk").with("appVersion", VERSION);
    Json::EMPTY
        .with("__header__", header.with("schema", "https://ldtk.io/files/JSON_SCHEMA.json"))
        .with("jsonVersion", VERSION)
        .with("identifierStyle", "Free")
        .with("worldLayout", "Free")
        .with("imageExportMode", "None")
        .with("levelNamePattern", "Level_%idx")
        .with("backupLimit", 10)
        .with_all("bgColor defaultLevelBgColor", BACKGROUND)
        .with_all("worldGridWidth worldGridHeight defaultLevelWidth defaultLevelHeight", 256)
        .with_all("appBuildId defaultPivotX defaultPivotY", 0)
        .with_all("externalLevels backupOnSave exportLevelBg exportTiled minifyJson simplifiedExport", false)
        .with_all("toc worlds customCommands flags", NONE)
}

pub(super) fn defs() -> Json {
    Json::EMPTY.with_all("enums externalEnums levelFields", NONE)
}

pub(super) fn level() -> Json {
    Json::EMPTY
        .with("identifier", "Level_0")
        .with("worldDepth", 0)
        .with("useAutoIdentifier", false)
        .with_all("__bgColor __smartColor", BACKGROUND)
        .with_all("bgPivotX bgPivotY", 0.5)
        .with_all("bgColor bgRelPath bgPos __bgPos externalRelPath", Json::Null)
        .with_all("__neighbours fieldInstances", NONE)
}

pub(super) fn layer_def() -> Json {
    Json::EMPTY
        .with("inactiveOpacity", 1)
        .with_all(
            "parallaxFactorX parallaxFactorY pxOffsetX pxOffsetY guideGridHei guideGridWid tilePivotX tilePivotY",
            0,
        )
        .with_all("parallaxScaling canSelectWhenInactive hideFieldsWhenInactive renderInWorldView", true)
        .with_all("hideInList useAsyncRender", false)
        .with_all("tilesetDefUid autoSourceLayerDefUid", Json::Null)
        .with_all("intGridValues intGridValuesGroups autoRuleGroups excludedTags requiredTags uiFilterTags", NONE)
}

pub(super) fn layer() -> Json {
    Json::EMPTY
        .with("seed", 0)
        .with_all("__tilesetDefUid __tilesetRelPath overrideTilesetUid", Json::Null)
        .with_all("autoLayerTiles entityInstances gridTiles intGridCsv optionalRules", NONE)
}

pub(super) fn tileset_def() -> Json {
    Json::EMPTY
        .with_all("embedAtlas tagsSourceEnumUid", Json::Null)
        .with_all("customData enumTags tags savedSelections", NONE)
}

pub(super) fn entity_def() -> Json {
    Json::EMPTY
        .with("color", "#F2C84B")
        .with("renderMode", "Rectangle")
        .with("tileRenderMode", "Stretch")
        .with("limitBehavior", "MoveLastOne")
        .with("limitScope", "PerLevel")
        .with("fillOpacity", 0.08)
        .with_all("lineOpacity tileOpacity", 1)
        .with_all("pivotX pivotY maxCount", 0)
        .with_all("allowOutOfBounds hollow resizableX resizableY showName", true)
        .with_all("exportToToc keepAspectRatio", false)
        .with_all("tilesetId tileRect", Json::Null)
        .with_all("nineSliceBorders fieldDefs tags", NONE)
}

pub(super) fn field_def() -> Json {
    Json::EMPTY
        .with("allowedRefs", "Any")
        .with("editorDisplayMode", "Hidden")
        .with("editorDisplayPos", "Above")
        .with("editorLinkStyle", "StraightArrow")
        .with("editorDisplayScale", 1)
        .with("allowedRefTags", NONE)
        .with_all("canBeNull editorCutLongValues editorShowInWorld", true)
        .with_all("isArray allowOutOfLevelRef autoChainRef editorAlwaysShow exportToToc searchable", false)
        .with_all("symmetricalRef useForSmartColor", false)
}
