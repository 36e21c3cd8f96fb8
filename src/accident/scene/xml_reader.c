// Reads a scene file.
#include "accident/scene/scene_xml.h"

#include "accident/scene/building_edit.h"
#include <libxml/tree.h>

#include "accident/scene/xml_schema.h"
#include "core/list.h"
#include "core/text.h"
#include "core/xml/xml.h"

#define MAX_DEGREES 720.0
#define MIN_INERTIA 1e-3 // kg m²
#define MAX_INERTIA 1e10
#define MIN_SCALE 1e-9 // points to the metre
#define MAX_SCALE 1e6

static double read_angle(XmlElement element, const char *key)
{
    return radians(xml_number(element, key, -MAX_DEGREES, MAX_DEGREES, 0));
}

static double read_size(XmlElement element, const char *key, double fallback)
{
    return xml_number(element, key, SCENE_MIN_SIZE, SCENE_MAX_SIZE, fallback);
}

static double read_seconds(XmlElement element, const char *key, double fallback)
{
    return xml_number(element, key, 0, SCENE_MAX_SECONDS, fallback);
}

static double read_time(XmlElement element)
{
    xml_require(element, "time");
    double time = xml_number(element, "time", 0, INFINITY, 0);
    if (time > SCENE_MAX_SECONDS)
        xml_fail(element, "the time is past the limit of 10 minutes (600 s)");
    return time;
}

static uint32_t read_colour(XmlElement element, uint32_t fallback)
{
    g_autofree char *text = xml_string(element, "colour", NULL);
    if (!text)
        return fallback;
    if (!g_regex_match_simple("^#[[:xdigit:]]{6}$", g_strstrip(text), 0, 0)) {
        xml_fail(element, "the colour of <car> must be # and six hex digits, as in #f26ca7");
        return fallback;
    }
    return (uint32_t)g_ascii_strtoull(text + 1, NULL, 16);
}

// Trimmed. NULL if it is missing or blank.
static char *read_words(XmlElement element, const char *key)
{
    g_autofree char *words = g_strstrip(xml_string(element, key, ""));
    return *words ? g_steal_pointer(&words) : NULL;
}

static SceneRoad read_road(XmlElement element)
{
    SceneRoad road = {.width = read_size(element, "width", SCENE_ROAD_WIDTH)};
    road.lanes = xml_integer(element, "lanes", 0, SCENE_MAX_LANES, DEFAULT_LANES);
    road.locked = xml_boolean(element, "locked", false);
    road.name = read_words(element, "name");
    road.one_way = xml_boolean(element, "one-way", false);
    road.omits_crossings = !xml_boolean(element, "crossings", true);
    xml_each (point, xml_only(element, "points"), "point") {
        Vec2 position = xml_point(point, XML_TEXT, MAX_COORDINATE);
        arrput(road.points, position);
    }
    ptrdiff_t count = arrlen(road.points);
    if (count < 4 || count % 3 != 1)
        xml_fail(element,
                 "a road's <points> are anchor, handle, handle, anchor and so on, so it needs "
                 "4, 7, 10... of them, and this has %td",
                 count);
    return road;
}

// Moves `text` past a coordinate and any spaces. False if there is none.
static bool parse_coordinate(const char **text, double *value)
{
    char *end;
    *value = g_ascii_strtod(*text, &end);
    bool found = end > *text && fabs(*value) <= MAX_COORDINATE;
    *text = end + strspn(end, " ");
    return found;
}

// Moves `text` past "x,z x,z x,z" and any semicolon. The corners may run either way round.
static bool parse_outline(const char **text, ConvexPolygon *outline)
{
    while (**text && **text != ';') {
        Vec2 corner;
        if (outline->count == CONVEX_MAX_CORNERS || !parse_coordinate(text, &corner.x) ||
            *(*text)++ != ',' || !parse_coordinate(text, &corner.z))
            return false;
        outline->corners[outline->count++] = corner;
    }
    *text += strspn(*text, "; ");
    return outline->count >= 3;
}

static void read_patches(XmlElement root, PatchKind kind, Scene *scene)
{
    xmlChar *value = xmlGetNsProp(root.node, BAD_CAST PATCH_NAMES[kind], BAD_CAST GROUND_NAMESPACE);
    for (const char *text = (const char *)value; text && *text;) {
        GroundPatch patch = {.kind = kind};
        if (arrlen(scene->patches) == SCENE_MAX_PATCHES) {
            xml_fail(root, "the scene is past the limit of 2,000 patches of ground");
            break;
        }
        if (!parse_outline(&text, &patch.outline)) {
            xml_fail(root,
                     "each of the %s must have 3 to 8 corners, as in \"0,0 9,0 9,5; 0,7 9,7 9,9\"",
                     PATCH_NAMES[kind]);
            break;
        }
        arrput(scene->patches, patch);
    }
    xmlFree(value);
}

static SceneSign read_sign(XmlElement element)
{
    SignKind kind = (SignKind)xml_choice(element, "kind", SIGN_NAMES, SIGN_STOP);
    Pose pose = {.position = xml_point(element, "position", MAX_COORDINATE)};
    pose.heading = read_angle(element, "heading");
    SceneSign sign = scene_sign_new(kind, pose);
    sign.stop_line_length = xml_number(element, "reach", 0, SCENE_MAX_SIZE, sign.stop_line_length);
    sign.green = read_seconds(element, "green", sign.green);
    sign.yellow = read_seconds(element, "yellow", sign.yellow);
    sign.red = read_seconds(element, "red", sign.red);
    sign.offset = xml_number(element, "offset", -3 * SCENE_MAX_SECONDS, 3 * SCENE_MAX_SECONDS, 0);
    sign.on_left = xml_choice(element, "side", SIDE_NAMES, false);
    return sign;
}

static void read_footprint(XmlElement element, Solid *solid)
{
    g_autofree char *value = xml_string(element, "outline", "");
    const char *text = value;
    if (parse_outline(&text, &solid->footprint) && !*text &&
        building_outline_is_valid(&solid->footprint))
        solid->box = points_bounds(solid->footprint.corners, solid->footprint.count);
    else
        xml_fail(element, "a building's outline must be convex, with 3 to 8 corners that run "
                          "clockwise, as in \"0,0 9,0 9,5\"");
    if (xml_has(element, "min") || xml_has(element, "max"))
        xml_fail(element, "<building> takes an outline, or a min and a max, but not both");
}

static Solid read_building(XmlElement element)
{
    Solid solid = {0};
    if (xml_has(element, "outline")) {
        read_footprint(element, &solid);
    } else {
        Vec2 corner = xml_point(element, "min", MAX_COORDINATE);
        solid.box = aabb_spanning(corner, xml_point(element, "max", MAX_COORDINATE));
    }
    solid.height = xml_number(element, "height", 0, SCENE_MAX_HEIGHT, DEFAULT_BUILDING_HEIGHT);
    solid.kind = (SolidKind)xml_choice(element, "kind", SOLID_NAMES, SOLID_BUILDING);
    Vec2 size = aabb_size(solid.box);
    if (size.x == 0 || size.z == 0)
        xml_fail(element, "the min and max of <building> must differ in both x and z");
    return solid;
}

static Keyframe read_keyframe(XmlElement element)
{
    Keyframe keyframe = {.time = read_time(element)};
    keyframe.position = xml_point(element, "position", MAX_COORDINATE);
    keyframe.has_heading = xml_has(element, "heading");
    keyframe.heading = read_angle(element, "heading");
    keyframe.has_speed = xml_has(element, "speed");
    keyframe.speed = xml_number(element, "speed", -SCENE_MAX_SPEED, SCENE_MAX_SPEED, 0);
    keyframe.interpolation =
        (Interpolation)xml_choice(element, "scheme", INTERPOLATION_NAMES, INTERPOLATION_BEZIER);
    keyframe.indicator =
        (Indicator)xml_choice(element, "indicator", INDICATOR_NAMES, INDICATOR_OFF);
    keyframe.gaze = read_angle(element, "gaze");
    return keyframe;
}

// `room` is how many more the scene may have.
static Keyframe *read_keyframes(XmlElement car, int room)
{
    Keyframe *keyframes = NULL;
    xml_each (element, car, "keyframe") {
        Keyframe keyframe = read_keyframe(element);
        if (keyframes && keyframe.time < arrlast(keyframes).time + SCENE_MIN_INTERVAL)
            xml_fail(element, "times are out of order: %.10g s must be later than %.10g s",
                     keyframe.time, arrlast(keyframes).time);
        arrput(keyframes, keyframe);
        if (arrlen(keyframes) > room)
            xml_fail(element, "the scene is past the limit of 100,000 keyframes");
    }
    if (!keyframes)
        xml_fail(car, "a <car> needs at least one <keyframe>");
    return keyframes;
}

// NULL if it is missing or blank.
static char *read_name(XmlElement element, const Scene *scene)
{
    g_autofree char *name = read_words(element, "name");
    if (!name)
        return NULL;
    if (scene_find_car(scene, name) != SCENE_NONE)
        xml_fail(element, "two cars are named \"%s\"; rename one", name);
    if (g_str_equal(name, SCENE_BUILDING_NAME))
        xml_fail(element, "reports use the name \"%s\" for buildings; rename this car", name);
    return g_steal_pointer(&name);
}

static Hazard read_hazard(XmlElement element)
{
    if (!element.node)
        return (Hazard){0};
    return (Hazard){.exists = true,
                    .time = read_time(element),
                    .reaction =
                        xml_number(element, "reaction", 0, SCENE_MAX_REACTION, SCENE_REACTION)};
}

static void read_car(XmlElement element, Scene *scene, int number)
{
    VehicleKind body = VEHICLE_SALOON + xml_choice(element, "body", BODY_NAMES, 0);
    SceneCar car = scene_car_new(scene, scene->cars[number].name, body);
    car.colour = read_colour(element, scene_default_colour(car.name, number));
    car.mass = xml_number(element, "mass", SCENE_MIN_MASS, SCENE_MAX_MASS, car.mass);
    car.inertia = xml_number(element, "inertia", MIN_INERTIA, MAX_INERTIA, 0);
    car.length = read_size(element, "length", car.length);
    car.width = read_size(element, "width", car.width);
    car.keyframes = read_keyframes(element, SCENE_MAX_KEYFRAMES - scene_keyframe_count(scene));
    car.hazard = read_hazard(xml_only(element, "hazard"));
    car.after_impact =
        (AfterImpact)xml_choice(element, "after-impact", AFTER_IMPACT_NAMES, AFTER_IMPACT_BRAKED);
    scene_car_free(&scene->cars[number]);
    scene->cars[number] = car;
}

// The names come first, so that a car with none never takes a later car's.
static void read_cars(XmlElement root, Scene *scene)
{
    xml_each (element, root, "car") {
        SceneCar named = {.name = read_name(element, scene)};
        arrput(scene->cars, named);
        if (arrlen(scene->cars) > SCENE_MAX_CARS)
            xml_fail(element, "the scene is past the limit of 256 cars");
    }
    int number = 0;
    xml_each (element, root, "car")
        read_car(element, scene, number++);
}

static int compare_captions(const void *a, const void *b, G_GNUC_UNUSED void *unused)
{
    double first = ((const Caption *)a)->time;
    double second = ((const Caption *)b)->time;
    return (first > second) - (first < second);
}

static Caption *read_captions(XmlElement root)
{
    Caption *captions = NULL;
    xml_each (element, root, "caption") {
        Caption caption = {.time = read_time(element)};
        caption.duration = read_seconds(element, "duration", DEFAULT_CAPTION_SECONDS);
        caption.text = g_strstrip(xml_string(element, XML_TEXT, ""));
        arrput(captions, caption);
    }
    // Unlike qsort, this keeps captions of one time in their order.
    g_qsort_with_data(captions, (int)arrlen(captions), sizeof *captions, compare_captions, NULL);
    return captions;
}

static WhatIf read_what_if(XmlElement element, const Scene *scene)
{
    if (!element.node)
        return (WhatIf){0};
    xml_require(element, "car");
    g_autofree char *name = g_strstrip(xml_string(element, "car", ""));
    WhatIf what_if = {.exists = true,
                      .car = scene_find_car(scene, name),
                      .has_speed = xml_has(element, "speed"),
                      .has_reaction = xml_has(element, "reaction"),
                      .has_surface = xml_has(element, "surface")};
    if (what_if.car == SCENE_NONE)
        xml_fail(element, "<what-if> is about \"%s\", but no car has that name", name);
    what_if.speed = xml_number(element, "speed", SCENE_MIN_WHAT_IF_SPEED, SCENE_MAX_SPEED, 0);
    what_if.reaction = xml_number(element, "reaction", 0, SCENE_MAX_REACTION, 0);
    what_if.surface = (RoadSurface)xml_choice(element, "surface", SURFACE_NAMES, ROAD_DRY);
    return what_if;
}

static CaseNotes read_notes(XmlElement element)
{
    CaseNotes notes = {.date = read_words(element, "date"),
                       .place = read_words(element, "place"),
                       .conditions = read_words(element, "conditions"),
                       .statement = read_words(element, XML_TEXT)};
    if (notes.statement && g_utf8_strlen(notes.statement, -1) > SCENE_MAX_STATEMENT)
        xml_fail(element, "the statement is past the limit of 3,000 characters");
    return notes;
}

static Underlay read_underlay(XmlElement element, GBytes *picture)
{
    if (!element.node)
        return (Underlay){0};
    Underlay underlay = {.pose.heading = read_angle(element, "heading")};
    underlay.pose.position = xml_point(element, "centre", MAX_COORDINATE);
    xml_require(element, "width");
    xml_require(element, "height");
    underlay.width = xml_number(element, "width", UNDERLAY_MIN_SIZE, UNDERLAY_MAX_SIZE, 1);
    underlay.height = xml_number(element, "height", UNDERLAY_MIN_SIZE, UNDERLAY_MAX_SIZE, 1);
    underlay.image = picture ? g_bytes_ref(picture) : xml_bytes(element, "data");
    g_autoptr(GError) error = NULL;
    if (!picture && !underlay_check(underlay.image, &error))
        xml_fail(element, "%s", error->message);
    return underlay;
}

static void read_selection(XmlElement element, Scene *scene)
{
    g_autofree char *name = xml_string(element, "car", NULL);
    if (!name) {
        if (xml_has(element, "keyframe"))
            xml_require(element, "car");
        return;
    }
    ViewState *view = &scene->view;
    view->car = scene_find_car(scene, g_strstrip(name));
    if (view->car == SCENE_NONE) {
        xml_fail(element, "<view> selects \"%s\", but no car has that name", name);
        return;
    }
    int count = (int)arrlen(scene->cars[view->car].keyframes);
    view->keyframe = xml_integer(element, "keyframe", 1, count, SCENE_NONE + 1) - 1;
}

static void read_view(XmlElement element, Scene *scene)
{
    ViewState *view = &scene->view;
    view->mode = (ViewMode)xml_choice(element, "showing", VIEW_MODE_NAMES, VIEW_MODE_PLAN);
    view->has_centre = xml_has(element, "centre") || xml_has(element, "scale");
    if (view->has_centre) {
        view->centre = xml_point(element, "centre", MAX_COORDINATE);
        xml_require(element, "scale");
        view->scale = xml_number(element, "scale", MIN_SCALE, MAX_SCALE, 1);
    }
    view->hides_keyframes = !xml_boolean(element, "keyframes", true);
    view->shows_hulls = xml_boolean(element, "hulls", false);
    view->shows_blind_spots = xml_boolean(element, "blind-spots", false);
    read_selection(element, scene);
}

static void read_surroundings(XmlElement root, Scene *scene)
{
    for (PatchKind kind = 0; kind < PATCH_KIND_COUNT; kind++)
        read_patches(root, kind, scene);
    xml_each (element, root, "roadeditor") {
        SceneRoad road = read_road(element);
        arrput(scene->roads, road);
        if (arrlen(scene->roads) > SCENE_MAX_ROADS)
            xml_fail(element, "the scene is past the limit of 10,000 roads");
    }
    xml_each (element, root, "sign") {
        SceneSign sign = read_sign(element);
        arrput(scene->signs, sign);
    }
    xml_each (element, root, "building") {
        Solid building = read_building(element);
        arrput(scene->buildings, building);
    }
    xml_each (element, root, "measure") {
        Measurement measurement = {{xml_point(element, "from", MAX_COORDINATE)}};
        measurement.ends[1] = xml_point(element, "to", MAX_COORDINATE);
        arrput(scene->measurements, measurement);
        if (arrlen(scene->measurements) > SCENE_MAX_MEASUREMENTS)
            xml_fail(element, "the scene is past the limit of 100 measurements");
    }
}

bool scene_from_xml(Scene *scene, const char *name, GBytes *bytes, GError **error)
{
    return scene_from_snapshot(scene, name, bytes, NULL, error);
}

bool scene_from_snapshot(Scene *scene, const char *name, GBytes *bytes, GBytes *picture,
                         GError **error)
{
    XmlElement root = xml_open(name, bytes, "scene", SCENE_VERSION);
    Scene read = scene_new();
    g_free(read.title);
    read.title = xml_string(root, "title", "");
    g_autofree char *credit = xml_string(root, "credit", NULL);
    read.credit = credit ? text_sanitise(credit) : NULL;
    read.impact_model = (ImpactModel)xml_choice(root, "impact", IMPACT_MODEL_NAMES, IMPACT_RIGID);
    read.restitution = xml_number(root, "restitution", 0, 1, read.restitution);
    read.surface = (RoadSurface)xml_choice(root, "surface", SURFACE_NAMES, ROAD_DRY);
    read.keeps_left = xml_choice(root, "side", SIDE_NAMES, false);
    read_surroundings(root, &read);
    read_cars(root, &read);
    read.captions = read_captions(root);
    read.what_if = read_what_if(xml_only(root, "what-if"), &read);
    read.notes = read_notes(xml_only(root, "notes"));
    read_view(xml_only(root, "view"), &read);
    read.underlay = read_underlay(xml_only(root, "picture"), picture);
    if (!xml_close(root, error)) {
        scene_free(&read);
        return false;
    }
    *scene = read;
    return true;
}
