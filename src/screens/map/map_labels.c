#include "screens/map/map_labels.h"

#include "core/list.h"
#include "screens/map/map_markers.h"

#define PEN 0.2            // the width of an icon's lines
#define ICON_EXTENT 0.62   // of its badge's radius
#define LANDMARK_TEXT 0.6  // of the size of towns' names
#define SMALLEST_TEXT 12.0 // points
#define TOWN_TRIES 5       // places for its name, each half its height above the last
#define HALO_COPIES 8
#define HALO ((Colour){255, 253, 244, 150})

static const double TOWN_TEXT[] = {
    [TOWN_CITY] = 1, [TOWN_MARKET] = 0.85, [TOWN_WORKS] = 0.85, [TOWN_VILLAGE] = 0.72};

// clang-format off
static const struct {
    uint32_t colour; // of its badge
    Icon icon;
} BADGES[LANDMARK_KIND_COUNT] = {
    [LANDMARK_LIGHTHOUSE] = {0xd0483c, {{
        {PEN, 2, {{-0.42, 1}, {-0.2, -0.4}}}, {PEN, 2, {{0.42, 1}, {0.2, -0.4}}},
        {PEN, 2, {{-0.6, 1}, {0.6, 1}}}, {PEN, 2, {{-0.4, -0.4}, {0.4, -0.4}}},
        {PEN, 2, {{-0.3, 0.3}, {0.3, 0.3}}}, {PEN, 2, {{0, -0.4}, {0, -1.05}}},
        {PEN, 2, {{-0.95, -0.85}, {-0.45, -0.75}}}, {PEN, 2, {{0.95, -0.85}, {0.45, -0.75}}}}}},
    [LANDMARK_BIG_WHEEL] = {0xc04898, {{
        {PEN, 3, {{0.55, 1.1}, {0, -0.15}, {-0.55, 1.1}}},
        {PEN, 3, {{-0.8, -0.42}, {0, -0.15}, {0, -1}}}, {PEN, 2, {{0, -0.15}, {0.8, -0.42}}},
        {PEN, 1, {{0, -0.15}}, .radius = 0.85, .from = 0, .to = 1}}}},
    [LANDMARK_FORT] = {0x946038, {{
        {PEN, 2, {{-0.75, 0.85}, {-0.75, -0.85}}}, {PEN, 2, {{0.75, 0.85}, {0.75, -0.85}}},
        {PEN, 2, {{-0.85, 0.75}, {0.85, 0.75}}}, {PEN, 2, {{-0.75, -0.35}, {0.75, -0.35}}},
        {PEN, 2, {{-0.25, -0.35}, {-0.25, -0.85}}}, {PEN, 2, {{0.25, -0.35}, {0.25, -0.85}}},
        {PEN, 2, {{0, 0.75}, {0, 0.15}}}}}},
    [LANDMARK_HARBOUR] = {0x245c9c, {{
        {PEN, 2, {{0, -1.05}, {0, 1}}}, {PEN, 2, {{-0.5, -0.5}, {0.5, -0.5}}},
        {PEN, 1, {{0, 0.1}}, .radius = 0.88, .from = 0.27, .to = 0.73}}}},
    [LANDMARK_JETTY] = {0x24849c, {{
        {PEN, 2, {{-1, 0.38}, {1, 0.38}}}, {PEN, 2, {{-0.2, 0.38}, {-0.2, -1.1}}},
        {PEN, 3, {{-0.2, -1.05}, {0.6, 0}, {-0.2, 0}}},
        {PEN, 1, {{0, -0.1}}, .radius = 1.05, .from = 0.32, .to = 0.68}}}},
    [LANDMARK_CRANE] = {0xc88020, {{
        {PEN, 3, {{-0.4, 1}, {-0.4, -1}, {0.9, -0.5}}}, {PEN, 2, {{-0.9, -0.5}, {1, -0.5}}},
        {PEN, 2, {{0.6, -0.5}, {0.6, 0.3}}}, {PEN, 2, {{-0.8, 0.95}, {0, 0.95}}}}}},
    [LANDMARK_BRIDGE] = {0x505878, {{
        {PEN, 2, {{-1.2, 0.35}, {1.2, 0.35}}}, {PEN, 2, {{-0.55, -0.85}, {-0.55, 0.85}}},
        {PEN, 2, {{0.55, -0.85}, {0.55, 0.85}}}, {PEN, 2, {{-0.55, -0.65}, {-1.15, 0.3}}},
        {PEN, 2, {{0.55, -0.65}, {1.15, 0.3}}},
        {PEN, 1, {{0, -0.62}}, .radius = 0.55, .from = 0.25, .to = 0.75}}}},
    [LANDMARK_DAM] = {0x2878b0, {{
        {PEN, 5, {{-1, 0.9}, {0.9, 0.9}, {0.15, -0.8}, {-0.3, -0.8}, {-0.3, 0.9}}},
        {PEN, 2, {{-1.1, -0.4}, {-0.3, -0.4}}}, {PEN, 2, {{-1, 0.2}, {-0.3, 0.2}}}}}},
    [LANDMARK_CATHEDRAL] = {0x7850a8, {{
        {PEN, 4, {{-0.85, 1}, {-0.55, -1}, {-0.25, 0.1}, {0.25, 0.1}}},
        {PEN, 3, {{0.85, 1}, {0.55, -1}, {0.25, 0.1}}}, {PEN, 2, {{-0.85, 0.95}, {0.85, 0.95}}},
        {PEN, 2, {{0, 0.95}, {0, 0.5}}}}}},
    [LANDMARK_IRON_TOWER] = {0x885838, {{
        {PEN, 5, {{0.75, 1}, {0.2, 0.2}, {0, -1.15}, {-0.2, 0.2}, {-0.75, 1}}},
        {PEN, 2, {{-0.55, 0.45}, {0.55, 0.45}}}}}},
    [LANDMARK_TRIUMPHAL_ARCH] = {0xa08040, {{
        {PEN, 2, {{-0.8, 0.9}, {-0.8, -0.7}}}, {PEN, 2, {{0.8, 0.9}, {0.8, -0.7}}},
        {PEN, 2, {{-0.95, -0.7}, {0.95, -0.7}}}, {PEN, 2, {{-0.33, 0.9}, {-0.33, 0.15}}},
        {PEN, 2, {{0.33, 0.9}, {0.33, 0.15}}},
        {PEN, 1, {{0, 0.15}}, .radius = 0.33, .from = 0.75, .to = 1.25}}}},
    [LANDMARK_WINDMILL] = {0x508838, {{
        {PEN, 2, {{-0.75, -1}, {0.75, 0.4}}}, {PEN, 2, {{0.75, -1}, {-0.75, 0.4}}},
        {PEN, 3, {{0.35, 1.05}, {0, -0.3}, {-0.35, 1.05}}}}}},
    [LANDMARK_ONION_SPIRE] = {0x388878, {{
        {PEN, 2, {{0, -1.2}, {0, -0.7}}}, {PEN, 2, {{-0.3, 0.1}, {-0.3, 1}}},
        {PEN, 2, {{0.3, 0.1}, {0.3, 1}}}, {PEN, 2, {{-0.6, 1}, {0.6, 1}}},
        {PEN, 1, {{0, -0.25}}, .radius = 0.45, .from = 0, .to = 1}}}},
    [LANDMARK_CABLE_CAR] = {0xc83c34, {{
        {PEN, 2, {{-1, -0.5}, {1, -0.95}}}, {PEN, 2, {{0, -0.72}, {0, -0.1}}},
        {PEN, 5, {{-0.6, 0.85}, {-0.6, -0.1}, {0.6, -0.1}, {0.6, 0.85}, {-0.6, 0.85}}},
        {PEN, 2, {{-0.6, 0.35}, {0.6, 0.35}}}}}},
    [LANDMARK_SKI_JUMP] = {0x3870c0, {{
        {PEN, 2, {{-0.7, -0.95}, {-0.7, 0.9}}}, {PEN, 3, {{-0.7, -0.85}, {-0.1, 0.1}, {0.45, 0.2}}},
        {PEN, 2, {{0.2, 0.55}, {0.9, 0.9}}}, {PEN, 2, {{0.55, -0.2}, {1, -0.45}}}}}},
    [LANDMARK_PYRAMID] = {0xb88820, {{
        {PEN, 4, {{1, 0.7}, {0, -0.95}, {-1, 0.7}, {1, 0.7}}},
        {PEN, 2, {{0, -0.95}, {0.3, 0.7}}}}}},
    [LANDMARK_ROCK_ARCH] = {0xb85830, {{
        {PEN, 2, {{-0.75, 0}, {-0.85, 0.85}}}, {PEN, 2, {{0.75, 0}, {0.85, 0.85}}},
        {PEN, 2, {{-1.05, 0.85}, {-0.5, 0.85}}}, {PEN, 2, {{1.05, 0.85}, {0.5, 0.85}}},
        {PEN, 1, {{0, 0}}, .radius = 0.75, .from = 0.75, .to = 1.25}}}},
    [LANDMARK_RADIO_DISH] = {0x586890, {{
        {PEN, 2, {{0, 0.3}, {0, 1}}}, {PEN, 2, {{-0.5, 1}, {0.5, 1}}},
        {PEN, 3, {{-0.8, -0.25}, {0, -0.95}, {0.8, -0.25}}},
        {PEN, 1, {{0, -0.55}}, .radius = 0.85, .from = 0.3, .to = 0.7}}}},
    [LANDMARK_COWBOY] = {0xc04898, {{
        {PEN, 4, {{-0.5, 0.3}, {-0.4, -0.6}, {0, -0.4}, {0.4, -0.6}}},
        {PEN, 2, {{0.5, 0.3}, {0.4, -0.6}}},
        {PEN, 1, {{0, -0.9}}, .radius = 1.45, .from = 0.37, .to = 0.63}}}},
    [LANDMARK_WIND_TURBINE] = {0x409098, {{
        {PEN, 3, {{-0.8, 0.25}, {0, -0.2}, {0, -1.1}}},
        {PEN, 3, {{0, 1.1}, {0, -0.2}, {0.8, 0.25}}}}}},
};
// clang-format on

// A landmark's icon, which stands above the place so that it does not hide it.
typedef struct {
    Landmark landmark;
    vec2s centre;
    int side; // on which its name goes if it can: -1 for the west, or 1 for the east
} Pin;

// One painting of the labels.
typedef struct {
    const Canvas *canvas;
    TextStyle style, landmark_style;
    double icon_radius; // points
    ScreenRect *taken;  // a list
    Pin *pins;          // likewise
} LabelPass;

static bool overlap(ScreenRect a, ScreenRect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

// False if it is not free.
static bool take_room(LabelPass *pass, ScreenRect area)
{
    list_each (other, pass->taken)
        if (overlap(area, *other))
            return false;
    arrput(pass->taken, area);
    return true;
}

// ---- Towns

// Its corners are mostly open country, so they do not count.
static bool shows_town(Aabb view, const Town *town)
{
    Vec2 size = aabb_size(town->bounds);
    return aabb_touches(aabb_grow(town->bounds, -fmin(size.x, size.z) / 6), view);
}

// Above the town's northern edge, and kept in the picture.
static void paint_town(LabelPass *pass, const Town *town)
{
    const Canvas *canvas = pass->canvas;
    const Painter *painter = &canvas->painter;
    TextStyle style = pass->style;
    style.size = fmax(floor(style.size * TOWN_TEXT[town->character]), SMALLEST_TEXT);
    vec2s first = canvas_point(canvas, town->bounds.min);
    vec2s last = canvas_point(canvas, town->bounds.max);
    ScreenRect tag =
        area_around(v2((first.x + last.x) / 2, first.y - style.size),
                    text_width(painter, style, town->name) + 1.3 * style.size, 1.7 * style.size);
    tag = area_clamped(tag, area_inset(painter_area(painter), UI_GRID, UI_GRID));
    for (int tries = 1; !take_room(pass, tag); tries++) {
        if (tries == TOWN_TRIES)
            return;
        tag.y -= tag.height / 2;
    }
    paint_panel(painter, tag, tag.height, UI_DARK_PANEL);
    paint_text(painter, area_centre(tag).x, area_centre(tag).y, ALIGN_CENTRE, style, UI_INK,
               town->name);
}

// ---- Landmarks

static void paint_icon(const Painter *painter, vec2s centre, double radius, LandmarkKind kind)
{
    paint_dot(painter, centre, 1.15 * radius, UI_INK);
    paint_dot(painter, centre, radius, colour_hex(BADGES[kind].colour));
    map_paint_icon(painter, centre, ICON_EXTENT * radius, &BADGES[kind].icon, UI_INK);
}

static void paint_haloed_text(const Painter *painter, vec2s centre, TextStyle style,
                              const char *text)
{
    for (int i = 0; i < HALO_COPIES; i++) {
        Vec2 shift = vec2_scale(vec2_from_heading(TAU * i / HALO_COPIES), style.size / 9);
        paint_text(painter, centre.x + shift.x, centre.y + shift.z, ALIGN_CENTRE, style, HALO,
                   text);
    }
    paint_text(painter, centre.x, centre.y, ALIGN_CENTRE, style, UI_DARK_INK, text);
}

static int side_away_from_town(const MapTile *tile, Vec2 position)
{
    const Town *nearest = tile->towns;
    list_each (town, tile->towns)
        if (aabb_distance(town->bounds, position) < aabb_distance(nearest->bounds, position))
            nearest = town;
    return nearest && aabb_centre(nearest->bounds).x > position.x ? -1 : 1;
}

static void add_pin(LabelPass *pass, const MapTile *tile, const Landmark *landmark)
{
    double radius = pass->icon_radius;
    vec2s place = canvas_point(pass->canvas, landmark->pose.position);
    Pin pin = {.landmark = *landmark,
               .centre = v2(place.x, place.y - 1.7 * radius),
               .side = side_away_from_town(tile, landmark->pose.position)};
    if (take_room(pass, area_around(pin.centre, 2 * radius, 2 * radius)))
        arrput(pass->pins, pin);
}

// The name takes the first free side.
static void paint_pin(LabelPass *pass, const Pin *pin)
{
    const Painter *painter = &pass->canvas->painter;
    const Landmark *landmark = &pin->landmark;
    TextStyle style = pass->landmark_style;
    double radius = pass->icon_radius;
    const vec2s stem[] = {pin->centre, canvas_point(pass->canvas, landmark->pose.position)};
    paint_line(painter, stem, 2, 0.3 * radius, UI_INK);
    paint_line(painter, stem, 2, 0.12 * radius, colour_hex(BADGES[landmark->kind].colour));
    paint_icon(painter, pin->centre, radius, landmark->kind);

    double width = text_width(painter, style, landmark->name);
    double aside = pin->side * (width / 2 + 1.5 * radius);
    const vec2s offsets[] = {v2(aside, 0), v2(-aside, 0), v2(0, -2 * radius)};
    for (size_t i = 0; i < G_N_ELEMENTS(offsets); i++) {
        ScreenRect tag =
            area_around(glms_vec2_add(pin->centre, offsets[i]), width, 1.3 * style.size);
        if (tag.x >= 0 && tag.x + width <= painter->width && take_room(pass, tag)) {
            paint_haloed_text(painter, area_centre(tag), style, landmark->name);
            return;
        }
    }
}

// Icons cannot move, so they take their room first.
void map_paint_names(const Canvas *canvas, MapCache *cache, TextStyle style, ScreenRect *taken)
{
    double size = fmax(floor(LANDMARK_TEXT * style.size), SMALLEST_TEXT);
    LabelPass pass = {.canvas = canvas,
                      .style = style,
                      .landmark_style = {.size = size, .bold = true},
                      .icon_radius = 0.9 * size,
                      .taken = taken};
    Aabb view = canvas_view(canvas);
    Vec2i *tiles = map_cache_begin(cache, view);
    list_each (coords, tiles) {
        const MapTile *tile = map_tile(cache, *coords);
        list_each (landmark, tile->landmarks)
            if (aabb_distance(view, landmark->pose.position) == 0)
                add_pin(&pass, tile, landmark);
    }
    list_each (coords, tiles) {
        const MapTile *tile = map_tile(cache, *coords);
        list_each (town, tile->towns)
            if (shows_town(view, town))
                paint_town(&pass, town);
    }
    list_each (pin, pass.pins)
        paint_pin(&pass, pin);
    arrfree(pass.pins);
    arrfree(pass.taken);
    arrfree(tiles);
}

void map_paint_icons(const Canvas *canvas, MapCache *cache, double radius)
{
    double range = (canvas->round.radius - radius) / canvas->scale;
    Vec2i *tiles = map_cache_begin(cache, aabb_around(canvas->centre, range));
    list_each (coords, tiles) {
        const MapTile *tile = map_tile(cache, *coords);
        list_each (landmark, tile->landmarks)
            if (vec2_distance(landmark->pose.position, canvas->centre) < range)
                paint_icon(&canvas->painter, canvas_point(canvas, landmark->pose.position), radius,
                           landmark->kind);
    }
    arrfree(tiles);
}
