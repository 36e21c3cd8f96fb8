// Writes a scene file.
#include "accident/scene/scene_xml.h"

#include "accident/scene/xml_schema.h"
#include "core/list.h"
#include "core/xml/xml.h"

#define DEGREE_PARTS 1e9 // of a degree; rounding hides the conversion to radians and back

// Each of these leaves out a value that is the default.

static void put_number(XmlWriter *writer, const char *key, double number, double fallback)
{
    if (number != fallback)
        xml_put_number(writer, key, number);
}

static void put_boolean(XmlWriter *writer, const char *key, bool value, bool fallback)
{
    if (value != fallback)
        xml_put_boolean(writer, key, value);
}

static void put_choice(XmlWriter *writer, const char *key, const char *const names[], size_t choice)
{
    if (choice != 0)
        xml_put_string(writer, key, names[choice]);
}

// Leading and trailing spaces would not be read back. NULL is left out.
static void put_trimmed(XmlWriter *writer, const char *key, const char *text)
{
    if (!text)
        return;
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    xml_put_string(writer, key, trimmed);
}

// In degrees, from `lowest` up to a full turn more.
static double wrapped_degrees(double angle, double lowest)
{
    double parts = round(degrees(angle) * DEGREE_PARTS);
    double turns = floor((parts / DEGREE_PARTS - lowest) / 360);
    return (parts - turns * 360 * DEGREE_PARTS) / DEGREE_PARTS + 0.0; // never -0
}

static void append_number(GString *text, const char *before, double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(text, before);
    g_string_append(text, g_ascii_formatd(digits, sizeof digits, "%.12g", number));
}

static void put_patches(XmlWriter *writer, const GroundPatch *patches, PatchKind kind)
{
    g_autoptr(GString) text = g_string_new(NULL);
    list_each (patch, patches)
        for (int i = 0; patch->kind == kind && i < patch->outline.count; i++) {
            append_number(text,
                          i > 0           ? " "
                          : text->len > 0 ? "; "
                                          : "",
                          patch->outline.corners[i].x);
            append_number(text, ",", patch->outline.corners[i].z);
        }
    g_autofree char *key = g_strconcat(GROUND_PREFIX ":", PATCH_NAMES[kind], NULL);
    if (text->len > 0)
        xml_put_string(writer, key, text->str);
}

static void write_road(XmlWriter *writer, const SceneRoad *road)
{
    xml_begin(writer, "roadeditor");
    put_number(writer, "width", road->width, SCENE_ROAD_WIDTH);
    put_number(writer, "lanes", road->lanes, DEFAULT_LANES);
    put_boolean(writer, "locked", road->locked, false);
    put_trimmed(writer, "name", road->name);
    put_boolean(writer, "one-way", road->one_way, false);
    put_boolean(writer, "crossings", !road->omits_crossings, true);
    xml_begin(writer, "points");
    list_each (point, road->points) {
        xml_begin(writer, "point");
        xml_put_point(writer, XML_TEXT, *point);
        xml_end(writer);
    }
    xml_end(writer);
    xml_end(writer);
}

static void write_sign(XmlWriter *writer, const SceneSign *sign)
{
    SceneSign defaults = scene_sign_new(sign->kind, sign->pose);
    xml_begin(writer, "sign");
    put_choice(writer, "kind", SIGN_NAMES, sign->kind);
    xml_put_point(writer, "position", sign->pose.position);
    put_number(writer, "heading", wrapped_degrees(sign->pose.heading, 0), 0);
    put_number(writer, "reach", sign->stop_line_length, defaults.stop_line_length);
    put_number(writer, "green", sign->green, defaults.green);
    put_number(writer, "yellow", sign->yellow, defaults.yellow);
    put_number(writer, "red", sign->red, defaults.red);
    put_number(writer, "offset", sign->offset, defaults.offset);
    put_choice(writer, "side", SIDE_NAMES, sign->on_left);
    xml_end(writer);
}

static void write_building(XmlWriter *writer, const Solid *building)
{
    xml_begin(writer, "building");
    put_choice(writer, "kind", SOLID_NAMES, building->kind);
    if (solid_is_box(building)) {
        xml_put_point(writer, "min", building->box.min);
        xml_put_point(writer, "max", building->box.max);
    } else {
        xml_put_points(writer, "outline", building->footprint.corners, building->footprint.count);
    }
    put_number(writer, "height", building->height, DEFAULT_BUILDING_HEIGHT);
    xml_end(writer);
}

static void write_keyframe(XmlWriter *writer, const Keyframe *keyframe)
{
    xml_begin(writer, "keyframe");
    xml_put_number(writer, "time", keyframe->time);
    xml_put_point(writer, "position", keyframe->position);
    if (keyframe->has_heading)
        xml_put_number(writer, "heading", wrapped_degrees(keyframe->heading, 0));
    if (keyframe->has_speed)
        xml_put_number(writer, "speed", keyframe->speed);
    put_choice(writer, "scheme", INTERPOLATION_NAMES, keyframe->interpolation);
    put_choice(writer, "indicator", INDICATOR_NAMES, keyframe->indicator);
    // Looking back over the right shoulder stays 180, and over the left -180.
    double gaze = wrapped_degrees(keyframe->gaze, keyframe->gaze < 0 ? -359 : 0);
    put_number(writer, "gaze", gaze, 0);
    xml_end(writer);
}

static void write_car(XmlWriter *writer, const SceneCar *car, int number)
{
    CarSpec defaults = VEHICLES[car->body].car;
    xml_begin(writer, "car");
    put_trimmed(writer, "name", car->name);
    if (car->colour != scene_default_colour(car->name, number)) {
        g_autofree char *colour = g_strdup_printf("#%06x", car->colour);
        xml_put_string(writer, "colour", colour);
    }
    put_choice(writer, "body", BODY_NAMES, car->body - VEHICLE_SALOON);
    put_number(writer, "mass", car->mass, defaults.mass);
    put_number(writer, "inertia", car->inertia, 0);
    put_number(writer, "length", car->length, defaults.length);
    put_number(writer, "width", car->width, defaults.width);
    put_choice(writer, "after-impact", AFTER_IMPACT_NAMES, car->after_impact);
    list_each (keyframe, car->keyframes)
        write_keyframe(writer, keyframe);
    if (car->hazard.exists) {
        xml_begin(writer, "hazard");
        xml_put_number(writer, "time", car->hazard.time);
        xml_put_number(writer, "reaction", car->hazard.reaction);
        xml_end(writer);
    }
    xml_end(writer);
}

static void write_caption(XmlWriter *writer, const Caption *caption)
{
    xml_begin(writer, "caption");
    xml_put_number(writer, "time", caption->time);
    put_number(writer, "duration", caption->duration, DEFAULT_CAPTION_SECONDS);
    put_trimmed(writer, XML_TEXT, caption->text);
    xml_end(writer);
}

static void write_measurement(XmlWriter *writer, const Measurement *measurement)
{
    xml_begin(writer, "measure");
    xml_put_point(writer, "from", measurement->ends[0]);
    xml_put_point(writer, "to", measurement->ends[1]);
    xml_end(writer);
}

static void write_what_if(XmlWriter *writer, const Scene *scene)
{
    const WhatIf *what_if = &scene->what_if;
    if (!what_if->exists)
        return;
    xml_begin(writer, "what-if");
    put_trimmed(writer, "car", scene->cars[what_if->car].name);
    if (what_if->has_speed)
        xml_put_number(writer, "speed", what_if->speed);
    if (what_if->has_reaction)
        xml_put_number(writer, "reaction", what_if->reaction);
    if (what_if->has_surface)
        xml_put_string(writer, "surface", SURFACE_NAMES[what_if->surface]);
    xml_end(writer);
}

static bool has_notes(const CaseNotes *notes)
{
    return notes->date || notes->place || notes->conditions || notes->statement;
}

static void write_notes(XmlWriter *writer, const CaseNotes *notes)
{
    if (!has_notes(notes))
        return;
    xml_begin(writer, "notes");
    put_trimmed(writer, "date", notes->date);
    put_trimmed(writer, "place", notes->place);
    put_trimmed(writer, "conditions", notes->conditions);
    put_trimmed(writer, XML_TEXT, notes->statement);
    xml_end(writer);
}

static void write_view(XmlWriter *writer, const Scene *scene)
{
    const ViewState *view = &scene->view;
    if (view->mode == VIEW_MODE_PLAN && !view->has_centre && view->car == SCENE_NONE &&
        !view->hides_keyframes && !view->shows_hulls && !view->shows_blind_spots)
        return;
    xml_begin(writer, "view");
    put_choice(writer, "showing", VIEW_MODE_NAMES, view->mode);
    if (view->has_centre) {
        // Panning can take the view beyond what a file can hold.
        Aabb world = aabb_around((Vec2){0}, MAX_COORDINATE);
        xml_put_point(writer, "centre", aabb_nearest(world, view->centre));
        xml_put_number(writer, "scale", view->scale);
    }
    if (view->car != SCENE_NONE) {
        put_trimmed(writer, "car", scene->cars[view->car].name);
        put_number(writer, "keyframe", view->keyframe + 1, SCENE_NONE + 1);
    }
    put_boolean(writer, "keyframes", !view->hides_keyframes, true);
    put_boolean(writer, "hulls", view->shows_hulls, false);
    put_boolean(writer, "blind-spots", view->shows_blind_spots, false);
    xml_end(writer);
}

static void write_underlay(XmlWriter *writer, const Underlay *underlay, bool with_bytes)
{
    if (!underlay->image)
        return;
    xml_begin(writer, "picture");
    xml_put_point(writer, "centre", underlay->pose.position);
    put_number(writer, "heading", wrapped_degrees(underlay->pose.heading, 0), 0);
    xml_put_number(writer, "width", underlay->width);
    xml_put_number(writer, "height", underlay->height);
    if (with_bytes)
        xml_put_bytes(writer, "data", underlay->image);
    xml_end(writer);
}

// The oldest that holds all of a scene, so that an older game opens whatever it can play and save
// unchanged, and refuses the rest.
static int version_needed(const Scene *scene)
{
    bool is_newer = scene->credit || scene->surface != ROAD_DRY || scene->keeps_left ||
                    scene->underlay.image || scene->what_if.exists || has_notes(&scene->notes) ||
                    arrlen(scene->measurements) > 0;
    list_each (road, scene->roads)
        is_newer |= road->name || road->one_way || road->omits_crossings;
    list_each (patch, scene->patches)
        is_newer |= patch->kind > PATCH_LAWN;
    list_each (sign, scene->signs)
        is_newer |= sign->on_left || sign->kind == SIGN_GIVE_WAY;
    list_each (building, scene->buildings)
        is_newer |= !solid_is_box(building) || building->kind > SOLID_CONTAINER;
    list_each (car, scene->cars)
        is_newer |= car->body == VEHICLE_LORRY || car->body == VEHICLE_TRACTOR ||
                    vehicle_is_vulnerable(car->body) || car->hazard.exists ||
                    car->after_impact != AFTER_IMPACT_BRAKED;
    return is_newer ? 2 : 1;
}

static GBytes *write_scene(const Scene *scene, bool with_picture)
{
    XmlWriter *writer = xml_writer_new("scene", version_needed(scene));
    if (*scene->title)
        xml_put_string(writer, "title", scene->title);
    if (scene->credit)
        xml_put_string(writer, "credit", scene->credit);
    put_choice(writer, "impact", IMPACT_MODEL_NAMES, scene->impact_model);
    put_number(writer, "restitution", scene->restitution, SCENE_RESTITUTION);
    put_choice(writer, "side", SIDE_NAMES, scene->keeps_left);
    put_choice(writer, "surface", SURFACE_NAMES, scene->surface);
    if (scene->patches)
        xml_put_string(writer, "xmlns:" GROUND_PREFIX, GROUND_NAMESPACE);
    for (PatchKind kind = 0; kind < PATCH_KIND_COUNT; kind++)
        put_patches(writer, scene->patches, kind);
    list_each (road, scene->roads)
        write_road(writer, road);
    list_each (sign, scene->signs)
        write_sign(writer, sign);
    list_each (building, scene->buildings)
        write_building(writer, building);
    for (int i = 0; i < arrlen(scene->cars); i++)
        write_car(writer, &scene->cars[i], i);
    list_each (caption, scene->captions)
        write_caption(writer, caption);
    list_each (measurement, scene->measurements)
        write_measurement(writer, measurement);
    write_what_if(writer, scene);
    write_notes(writer, &scene->notes);
    write_view(writer, scene);
    write_underlay(writer, &scene->underlay, with_picture);
    return xml_writer_finish(writer);
}

GBytes *scene_to_xml(const Scene *scene)
{
    return write_scene(scene, true);
}

GBytes *scene_to_snapshot(const Scene *scene)
{
    return write_scene(scene, false);
}
