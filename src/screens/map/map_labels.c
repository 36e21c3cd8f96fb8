#include "screens/map/map_labels.h"

#include "core/list.h"

#define ICON_LINES 9       // at most
#define ICON_EXTENT 0.62   // of its badge's radius
#define LANDMARK_TEXT 0.6  // of the size of towns' names
#define SMALLEST_TEXT 12.0 // points
#define TOWN_TRIES 5       // places for its name, each half its height above the last
#define HALO_COPIES 8
#define HALO ((Colour){255, 253, 244, 150})

static const double TOWN_TEXT[] = {
    [TOWN_CITY] = 1, [TOWN_MARKET] = 0.85, [TOWN_WORKS] = 0.85, [TOWN_VILLAGE] = 0.72};

// From -1 to 1, with y down.
typedef struct {
    uint32_t colour;            // of its badge
    float lines[ICON_LINES][4]; // from x and y, to x and y
    struct {
        double y, radius, from, to; // turns clockwise from the top
    } arc;
} Icon;

// clang-format off
static const Icon ICONS[LANDMARK_KIND_COUNT] = {
    [LANDMARK_LIGHTHOUSE] = {.colour = 0xd0483c, .lines = {
        {-0.42F, 1, -0.2F, -0.4F}, {0.42F, 1, 0.2F, -0.4F}, {-0.6F, 1, 0.6F, 1},
        {-0.4F, -0.4F, 0.4F, -0.4F}, {-0.3F, 0.3F, 0.3F, 0.3F}, {0, -0.4F, 0, -1.05F},
        {-0.95F, -0.85F, -0.45F, -0.75F}, {0.95F, -0.85F, 0.45F, -0.75F}}},
    [LANDMARK_BIG_WHEEL] = {.colour = 0xc04898, .arc = {-0.15, 0.85, 0, 1}, .lines = {
        {0, -0.15F, -0.55F, 1.1F}, {0, -0.15F, 0.55F, 1.1F}, {0, -0.15F, 0, -1},
        {0, -0.15F, -0.8F, -0.42F}, {0, -0.15F, 0.8F, -0.42F}}},
    [LANDMARK_FORT] = {.colour = 0x946038, .lines = {
        {-0.75F, 0.85F, -0.75F, -0.85F}, {0.75F, 0.85F, 0.75F, -0.85F}, {-0.85F, 0.75F, 0.85F, 0.75F},
        {-0.75F, -0.35F, 0.75F, -0.35F}, {-0.25F, -0.35F, -0.25F, -0.85F},
        {0.25F, -0.35F, 0.25F, -0.85F}, {0, 0.75F, 0, 0.15F}}},
    [LANDMARK_HARBOUR] = {.colour = 0x245c9c, .arc = {0.1, 0.88, 0.27, 0.73}, .lines = {
        {0, -1.05F, 0, 1}, {-0.5F, -0.5F, 0.5F, -0.5F}}},
    [LANDMARK_JETTY] = {.colour = 0x24849c, .arc = {-0.1, 1.05, 0.32, 0.68}, .lines = {
        {-1, 0.38F, 1, 0.38F}, {-0.2F, 0.38F, -0.2F, -1.1F}, {-0.2F, -1.05F, 0.6F, 0},
        {0.6F, 0, -0.2F, 0}}},
    [LANDMARK_CRANE] = {.colour = 0xc88020, .lines = {
        {-0.4F, 1, -0.4F, -1}, {-0.9F, -0.5F, 1, -0.5F}, {-0.4F, -1, 0.9F, -0.5F},
        {0.6F, -0.5F, 0.6F, 0.3F}, {-0.8F, 0.95F, 0, 0.95F}}},
    [LANDMARK_BRIDGE] = {.colour = 0x505878, .arc = {-0.62, 0.55, 0.25, 0.75}, .lines = {
        {-1.2F, 0.35F, 1.2F, 0.35F}, {-0.55F, -0.85F, -0.55F, 0.85F}, {0.55F, -0.85F, 0.55F, 0.85F},
        {-0.55F, -0.65F, -1.15F, 0.3F}, {0.55F, -0.65F, 1.15F, 0.3F}}},
    [LANDMARK_DAM] = {.colour = 0x2878b0, .lines = {
        {-0.3F, -0.8F, -0.3F, 0.9F}, {-0.3F, -0.8F, 0.15F, -0.8F}, {0.15F, -0.8F, 0.9F, 0.9F},
        {-1, 0.9F, 0.9F, 0.9F}, {-1.1F, -0.4F, -0.3F, -0.4F}, {-1, 0.2F, -0.3F, 0.2F}}},
    [LANDMARK_CATHEDRAL] = {.colour = 0x7850a8, .lines = {
        {-0.85F, 1, -0.55F, -1}, {-0.55F, -1, -0.25F, 0.1F}, {0.85F, 1, 0.55F, -1},
        {0.55F, -1, 0.25F, 0.1F}, {-0.25F, 0.1F, 0.25F, 0.1F}, {-0.85F, 0.95F, 0.85F, 0.95F},
        {0, 0.95F, 0, 0.5F}}},
    [LANDMARK_IRON_TOWER] = {.colour = 0x885838, .lines = {
        {0, -1.15F, -0.2F, 0.2F}, {0, -1.15F, 0.2F, 0.2F}, {-0.2F, 0.2F, -0.75F, 1},
        {0.2F, 0.2F, 0.75F, 1}, {-0.55F, 0.45F, 0.55F, 0.45F}}},
    [LANDMARK_TRIUMPHAL_ARCH] = {.colour = 0xa08040, .arc = {0.15, 0.33, 0.75, 1.25}, .lines = {
        {-0.8F, 0.9F, -0.8F, -0.7F}, {0.8F, 0.9F, 0.8F, -0.7F}, {-0.95F, -0.7F, 0.95F, -0.7F},
        {-0.33F, 0.9F, -0.33F, 0.15F}, {0.33F, 0.9F, 0.33F, 0.15F}}},
    [LANDMARK_WINDMILL] = {.colour = 0x508838, .lines = {
        {-0.75F, -1, 0.75F, 0.4F}, {0.75F, -1, -0.75F, 0.4F}, {0, -0.3F, -0.35F, 1.05F},
        {0, -0.3F, 0.35F, 1.05F}}},
    [LANDMARK_ONION_SPIRE] = {.colour = 0x388878, .arc = {-0.25, 0.45, 0, 1}, .lines = {
        {0, -1.2F, 0, -0.7F}, {-0.3F, 0.1F, -0.3F, 1}, {0.3F, 0.1F, 0.3F, 1},
        {-0.6F, 1, 0.6F, 1}}},
    [LANDMARK_CABLE_CAR] = {.colour = 0xc83c34, .lines = {
        {-1, -0.5F, 1, -0.95F}, {0, -0.72F, 0, -0.1F}, {-0.6F, -0.1F, 0.6F, -0.1F},
        {-0.6F, -0.1F, -0.6F, 0.85F}, {0.6F, -0.1F, 0.6F, 0.85F}, {-0.6F, 0.85F, 0.6F, 0.85F},
        {-0.6F, 0.35F, 0.6F, 0.35F}}},
    [LANDMARK_SKI_JUMP] = {.colour = 0x3870c0, .lines = {
        {-0.7F, -0.95F, -0.7F, 0.9F}, {-0.7F, -0.85F, -0.1F, 0.1F}, {-0.1F, 0.1F, 0.45F, 0.2F},
        {0.2F, 0.55F, 0.9F, 0.9F}, {0.55F, -0.2F, 1, -0.45F}}},
    [LANDMARK_PYRAMID] = {.colour = 0xb88820, .lines = {
        {0, -0.95F, -1, 0.7F}, {0, -0.95F, 1, 0.7F}, {-1, 0.7F, 1, 0.7F},
        {0, -0.95F, 0.3F, 0.7F}}},
    [LANDMARK_ROCK_ARCH] = {.colour = 0xb85830, .arc = {0, 0.75, 0.75, 1.25}, .lines = {
        {-0.75F, 0, -0.85F, 0.85F}, {0.75F, 0, 0.85F, 0.85F}, {-1.05F, 0.85F, -0.5F, 0.85F},
        {1.05F, 0.85F, 0.5F, 0.85F}}},
    [LANDMARK_RADIO_DISH] = {.colour = 0x586890, .arc = {-0.55, 0.85, 0.3, 0.7}, .lines = {
        {0, 0.3F, 0, 1}, {-0.5F, 1, 0.5F, 1}, {-0.8F, -0.25F, 0, -0.95F},
        {0.8F, -0.25F, 0, -0.95F}}},
    [LANDMARK_COWBOY] = {.colour = 0xc04898, .arc = {-0.9, 1.45, 0.37, 0.63}, .lines = {
        {-0.5F, 0.3F, -0.4F, -0.6F}, {0.5F, 0.3F, 0.4F, -0.6F}, {-0.4F, -0.6F, 0, -0.4F},
        {0.4F, -0.6F, 0, -0.4F}}},
    [LANDMARK_WIND_TURBINE] = {.colour = 0x409098, .lines = {
        {0, -0.2F, 0, -1.1F}, {0, -0.2F, -0.8F, 0.25F}, {0, -0.2F, 0.8F, 0.25F},
        {0, -0.2F, 0, 1.1F}}},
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
    const Icon *icon = &ICONS[kind];
    double unit = ICON_EXTENT * radius, width = 0.2 * unit;
    paint_dot(painter, centre, 1.15 * radius, UI_INK);
    paint_dot(painter, centre, radius, colour_hex(icon->colour));
    for (int i = 0; i < ICON_LINES; i++) {
        const float *line = icon->lines[i];
        const vec2s ends[] = {v2(centre.x + unit * line[0], centre.y + unit * line[1]),
                              v2(centre.x + unit * line[2], centre.y + unit * line[3])};
        if (!glms_vec2_eqv(ends[0], ends[1]))
            paint_line(painter, ends, 2, width, UI_INK);
    }
    if (icon->arc.radius > 0)
        paint_arc(painter, v2(centre.x, centre.y + unit * icon->arc.y), unit * icon->arc.radius,
                  TAU * icon->arc.from, TAU * icon->arc.to, width, UI_INK);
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
    paint_line(painter, stem, 2, 0.12 * radius, colour_hex(ICONS[landmark->kind].colour));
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
void map_paint_names(const Canvas *canvas, MapCache *cache, TextStyle style)
{
    double size = fmax(floor(LANDMARK_TEXT * style.size), SMALLEST_TEXT);
    LabelPass pass = {.canvas = canvas,
                      .style = style,
                      .landmark_style = {.size = size, .bold = true},
                      .icon_radius = 0.9 * size};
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
