#include "view/buildings/facade.h"

#include <glib.h>

#define MAX_GALLERIES 12
#define MAX_SHUTTERED 32 // windows
#define BLANK_OFFSET 32  // storeys: more than any plinth reaches down
#define MIN_BAY 0.66     // of its usual width

// Most fields are those of WindowParams, as fractions.
typedef struct {
    double bay, storey; // metres, before they are fitted to a wall
    double half_width, half_height, drop;
    uint8_t panes;
    double frame, lightness, mortar, reflection;
    double lit; // the fraction of rooms, at night
} WindowStyle;

// clang-format off
static const WindowStyle STYLES[] = {
    [WINDOWS_SASH] = {
        .bay = 2.9, .storey = 3.2, .half_width = 0.20, .half_height = 0.27, .drop = 0.50, .panes = 2,
        .frame = 0.035, .lightness = 1.0, .mortar = 0.22, .reflection = 0.42, .lit = 0.42,
    },
    [WINDOWS_TALL] = {
        .bay = 3.2, .storey = 3.3, .half_width = 0.21, .half_height = 0.30, .drop = 0.50, .panes = 2,
        .frame = 0.050, .lightness = 1.0, .mortar = 0.00, .reflection = 0.42, .lit = 0.45,
    },
    [WINDOWS_RIBBON] = {
        .bay = 3.4, .storey = 3.5, .half_width = 0.45, .half_height = 0.25, .drop = 0.46, .panes = 3,
        .frame = 0.016, .lightness = 0.05, .mortar = 0.00, .reflection = 0.55, .lit = 0.38,
    },
    [WINDOWS_CURTAIN] = {
        .bay = 2.8, .storey = 3.7, .half_width = 0.48, .half_height = 0.38, .drop = 0.45, .panes = 1,
        .frame = 0.012, .lightness = 0.25, .mortar = 0.00, .reflection = 0.62, .lit = 0.30,
    },
    [WINDOWS_PIERS] = {
        .bay = 2.7, .storey = 3.6, .half_width = 0.27, .half_height = 0.37, .drop = 0.50, .panes = 2,
        .frame = 0.020, .lightness = 0.12, .mortar = 0.00, .reflection = 0.55, .lit = 0.36,
    },
    [WINDOWS_SHOP] = {
        .bay = 3.6, .storey = 3.6, .half_width = 0.40, .half_height = 0.37, .drop = 0.43, .panes = 2,
        .frame = 0.020, .lightness = 0.55, .mortar = 0.00, .reflection = 0.36, .lit = 1.00,
    },
    [WINDOWS_COTTAGE] = {
        .bay = 3.0, .storey = 2.9, .half_width = 0.19, .half_height = 0.22, .drop = 0.46, .panes = 2,
        .frame = 0.040, .lightness = 1.0, .mortar = 0.16, .reflection = 0.40, .lit = 0.55,
    },
    [WINDOWS_SHED] = {
        .bay = 5.0, .storey = 9.0, .half_width = 0.38, .half_height = 0.09, .drop = 0.22, .panes = 4,
        .frame = 0.012, .lightness = 0.6, .mortar = 0.20, .reflection = 0.50, .lit = 0.30,
    },
    [WINDOWS_LANCET] = {
        .bay = 4.6, .storey = 12.0, .half_width = 0.13, .half_height = 0.29, .drop = 0.42, .panes = 2,
        .frame = 0.016, .lightness = 0.8, .mortar = 0.10, .reflection = 0.35, .lit = 1.00,
    },
    [WINDOWS_FRENCH] = {
        .bay = 3.1, .storey = 3.2, .half_width = 0.15, .half_height = 0.30, .drop = 0.55, .panes = 2,
        .frame = 0.028, .lightness = 1.0, .mortar = 0.00, .reflection = 0.42, .lit = 0.55,
    },
    [WINDOWS_CASEMENT] = {
        .bay = 3.2, .storey = 2.9, .half_width = 0.14, .half_height = 0.22, .drop = 0.46, .panes = 2,
        .frame = 0.026, .lightness = 1.0, .mortar = 0.00, .reflection = 0.40, .lit = 0.60,
    },
    [WINDOWS_ASHLAR] = {
        .bay = 3.1, .storey = 3.8, .half_width = 0.20, .half_height = 0.30, .drop = 0.44, .panes = 2,
        .frame = 0.040, .lightness = 1.0, .mortar = 0.24, .reflection = 0.42, .lit = 0.60,
    },
    [WINDOWS_LOFT] = {
        .bay = 3.8, .storey = 5.0, .half_width = 0.21, .half_height = 0.19, .drop = 0.52, .panes = 3,
        .frame = 0.030, .lightness = 0.9, .mortar = 0.16, .reflection = 0.45, .lit = 0.40,
    },
    [WINDOWS_LEADED] = {
        .bay = 2.3, .storey = 2.9, .half_width = 0.25, .half_height = 0.21, .drop = 0.40, .panes = 3,
        .frame = 0.022, .lightness = 0.9, .mortar = 0.00, .reflection = 0.40, .lit = 0.65,
    },
    [WINDOWS_BOARDED] = {
        .bay = 3.0, .storey = 2.8, .half_width = 0.15, .half_height = 0.21, .drop = 0.44, .panes = 2,
        .frame = 0.030, .lightness = 1.0, .mortar = 0.30, .reflection = 0.40, .lit = 0.70,
    },
    [WINDOWS_DEEP] = {
        .bay = 3.8, .storey = 3.0, .half_width = 0.14, .half_height = 0.20, .drop = 0.50, .panes = 2,
        .frame = 0.022, .lightness = 0.22, .mortar = 0.00, .reflection = 0.40, .lit = 0.60,
    },
};
// clang-format on

static double usual_bay(const Facade *facade)
{
    return facade->bay > 0 ? facade->bay : STYLES[facade->windows].bay;
}

static double usual_storey(const Facade *facade)
{
    return facade->storey > 0 ? facade->storey : STYLES[facade->windows].storey;
}

int facade_bays(const Facade *facade, double length)
{
    return MAX(1, (int)lround(length / usual_bay(facade)));
}

int facade_storeys(const Facade *facade, double height)
{
    return MAX(1, (int)lround((height - facade->parapet) / usual_storey(facade)));
}

WallRect facade_window(const Facade *facade, WallRect whole, int bay, int level)
{
    const WindowStyle *style = &STYLES[facade->windows];
    double length = whole.right - whole.left, height = whole.top - whole.bottom;
    double width = length / facade_bays(facade, length);
    double storey = (height - facade->parapet) / facade_storeys(facade, height);
    double along = whole.left + (bay + 0.5) * width;
    double middle = whole.bottom + (level + 1 - style->drop) * storey;
    return (WallRect){along - style->half_width * width, along + style->half_width * width,
                      middle - style->half_height * storey, middle + style->half_height * storey};
}

bool facade_fits(const Facade *facade, double length)
{
    return length >= MIN_BAY * usual_bay(facade);
}

static Vertex facade_material(const Facade *facade)
{
    const WindowStyle *style = &STYLES[facade->windows];
    Vertex material = {
        .colour = facade->wall,
        .accent = facade->glass.a ? facade->glass : colour_hex(WINDOW_GLASS),
        .window = {.frame_width = unit_byte(style->frame),
                   .frame_lightness = unit_byte(style->lightness),
                   .mortar_depth = facade->windows == WINDOWS_SHOP ? (uint8_t)facade->wares
                                                                   : unit_byte(style->mortar),
                   .reflection = unit_byte(style->reflection),
                   .half_width = unit_byte(style->half_width),
                   .half_height = unit_byte(style->half_height),
                   .drop = unit_byte(style->drop),
                   .panes = style->panes},
    };
    material.colour.a = facade->arched ? WINDOW_ARCHED : 0;
    if (facade->shutters.a) {
        material.colour.a |= WINDOW_SHUTTERED;
        material.accent = facade->shutters;
    }
    material.accent.a = unit_byte(style->lit);
    return material;
}

// `grid` is in bays along and storeys down, as shaders/window.glsl counts them.
static void add_quad(BuildingSite *site, const Facade *facade, Wall wall, double bottom, double top,
                     WallRect grid)
{
    Mesh *mesh = &site->layers[facade->windows == WINDOWS_SHOP ? LAYER_SHOPS : LAYER_WALLS];
    Vertex material = facade_material(facade);
    uint32_t last = 0;
    for (int corner = 0; corner < 4; corner++) {
        bool right = corner % 3 != 0, high = corner / 2;
        material.uv = v2(right ? grid.right : grid.left, high ? grid.top : grid.bottom);
        last = mesh_vertex(mesh, material,
                           wall_point(wall, right * wall.length, high ? top : bottom, 0),
                           at_height(wall.out, 0));
    }
    mesh_quad(mesh, last - 3, last - 2, last - 1, last);
}

void facade_add_curve(BuildingSite *site, const Facade *facade, const Wall *walls, int count,
                      double bottom, double top)
{
    double length = 0, done = 0;
    for (int i = 0; i < count; i++)
        length += walls[i].length;
    int bays = facade_bays(facade, length), storeys = facade_storeys(facade, top - bottom);
    double parapet = facade->parapet * storeys / (top - bottom - facade->parapet);
    int first_bay = random_int(&site->random, 0, 60); // varies which rooms are lit
    WallRect grid = {.right = first_bay, .bottom = storeys, .top = -parapet};
    for (int i = 0; i < count; i++) {
        done += walls[i].length;
        grid.left = grid.right;
        grid.right = first_bay + bays * (done / length);
        add_quad(site, facade, walls[i], bottom, top, grid);
    }
}

void facade_add(BuildingSite *site, const Facade *facade, Wall wall, double bottom, double top)
{
    facade_add_curve(site, facade, &wall, 1, bottom, top);
}

// The shader draws no windows above the top storey, so the whole wall is mapped there. Its courses
// go by height, so that they run on round corners.
void facade_add_blank(BuildingSite *site, const Facade *facade, Wall wall, double bottom,
                      double top)
{
    double storey = usual_storey(facade);
    add_quad(site, facade, wall, bottom, top,
             (WallRect){0, wall.length / usual_bay(facade), -BLANK_OFFSET - bottom / storey,
                        -BLANK_OFFSET - top / storey});
}

void facade_add_balconies(BuildingSite *site, const Facade *facade, Wall wall, double bottom,
                          double top, Colour colour)
{
    int bays = facade_bays(facade, wall.length), storeys = facade_storeys(facade, top - bottom);
    double bay = wall.length / bays, storey = (top - bottom - facade->parapet) / storeys;
    for (int level = 1; level < storeys && level < 4; level++) {
        double floor = bottom + (level + 0.08) * storey;
        for (int i = 1; i < bays - 1; i += bays % 2 ? 2 : bays - 3)
            wall_add_ledge(&site->layers[LAYER_FINE],
                           material_fading(material_matte(colour), facade->wall), wall,
                           (WallRect){(i + 0.17) * bay, (i + 0.83) * bay, floor, floor + 0.8}, 0.6);
    }
}

void facade_add_galleries(BuildingSite *site, const Facade *facade, Wall wall, double bottom,
                          double top, Colour colour)
{
    int storeys = facade_storeys(facade, top - bottom);
    double storey = (top - bottom - facade->parapet) / storeys;
    double margin = 0.12 * wall.length / facade_bays(facade, wall.length);
    for (int level = 0; level < MIN(storeys, MAX_GALLERIES); level++) {
        double floor = bottom + (level + 0.05) * storey;
        wall_add_ledge(&site->layers[LAYER_FINE],
                       material_fading(material_matte(colour), facade->wall), wall,
                       (WallRect){margin, wall.length - margin, floor, floor + 0.85}, 0.7);
    }
}

void facade_add_shutters(BuildingSite *site, const Facade *facade, Wall wall, double bottom,
                         double top, Colour colour)
{
    const WindowStyle *style = &STYLES[facade->windows];
    Vertex material = material_fading(material_matte(colour), facade->wall);
    int bays = facade_bays(facade, wall.length), storeys = facade_storeys(facade, top - bottom);
    double bay = wall.length / bays, storey = (top - bottom - facade->parapet) / storeys;
    double width = 0.8 * style->half_width * bay;
    double half_height = (style->half_height + 0.02) * storey;
    double jamb = (style->half_width + style->frame) * bay;
    for (int level = 0; level < MIN(storeys, MAX_SHUTTERED / bays); level++) {
        double middle = bottom + (level + 1 - style->drop) * storey;
        for (int i = 0; i < 2 * bays; i++) {
            double left = (floor(i / 2.0) + 0.5) * bay + (i % 2 ? jamb : -jamb - width);
            wall_add_decal(
                &site->layers[LAYER_FINE], material, wall,
                (WallRect){left, left + width, middle - half_height, middle + half_height}, 0.04);
        }
    }
}

void facade_add_box(BuildingSite *site, const Facade *facade, Aabb box, double bottom, double top)
{
    for (Direction side = NORTH; side <= WEST; side++)
        facade_add(site, facade, wall_of(box, side), bottom, top);
}
