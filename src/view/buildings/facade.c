#include "view/buildings/facade.h"

#include <glib.h>

// shaders/window.glsl explains all but the first two.
typedef struct {
    double bay, storey; // metres, before they are fitted to a wall
    double half_width, half_height, drop;
    uint8_t panes;
    double frame, lightness, courses, mirror, lit;
} WindowStyle;

static const WindowStyle STYLES[] = {
    [WINDOWS_SASH] = {2.9, 3.2, 0.20, 0.27, 0.50, 2, 0.035, 1.0, 0.22, 0.42, 0.42},
    [WINDOWS_TALL] = {3.2, 3.3, 0.21, 0.30, 0.50, 2, 0.050, 1.0, 0.00, 0.42, 0.45},
    [WINDOWS_RIBBON] = {3.4, 3.5, 0.45, 0.25, 0.46, 3, 0.016, 0.05, 0.00, 0.55, 0.38},
    [WINDOWS_CURTAIN] = {2.8, 3.7, 0.48, 0.38, 0.45, 1, 0.012, 0.25, 0.00, 0.62, 0.30},
    [WINDOWS_PIERS] = {2.7, 3.6, 0.27, 0.37, 0.50, 2, 0.020, 0.12, 0.00, 0.55, 0.36},
    [WINDOWS_SHOP] = {3.6, 3.6, 0.40, 0.37, 0.43, 2, 0.020, 0.55, 0.00, 0.36, 1.00},
    [WINDOWS_COTTAGE] = {3.0, 2.9, 0.19, 0.22, 0.46, 2, 0.040, 1.0, 0.16, 0.40, 0.55},
    [WINDOWS_SHED] = {5.0, 9.0, 0.38, 0.09, 0.22, 4, 0.012, 0.6, 0.20, 0.50, 0.30},
};

static const uint32_t USUAL_GLASS = 0x34465c;

int facade_bays(Windows windows, double length)
{
    return MAX(1, (int)lround(length / STYLES[windows].bay));
}

int facade_storeys(const Facade *facade, double height)
{
    return MAX(1, (int)lround((height - facade->parapet) / STYLES[facade->windows].storey));
}

static Vertex facade_material(const Facade *facade)
{
    const WindowStyle *style = &STYLES[facade->windows];
    Vertex material = {
        .colour = facade->wall,
        .accent = facade->glass.a ? facade->glass : colour_hex(USUAL_GLASS),
        .window = {.frame_width = unit_byte(style->frame),
                   .frame_lightness = unit_byte(style->lightness),
                   .mortar_depth = unit_byte(style->courses),
                   .reflection = unit_byte(style->mirror),
                   .half_width = unit_byte(style->half_width),
                   .half_height = unit_byte(style->half_height),
                   .drop = unit_byte(style->drop),
                   .panes = style->panes},
    };
    material.accent.a = unit_byte(style->lit);
    return material;
}

static void facade_add(BuildingSite *site, const Facade *facade, Wall wall, double bottom,
                       double top)
{
    int bays = facade_bays(facade->windows, wall.length);
    int storeys = facade_storeys(facade, top - bottom);
    double parapet = facade->parapet * storeys / (top - bottom - facade->parapet);
    int first_bay = random_int(&site->random, 0, 60); // so that other rooms are lit

    Mesh *mesh = &site->layers[facade->windows == WINDOWS_SHOP ? LAYER_SHOPS : LAYER_WALLS];
    Vertex material = facade_material(facade);
    uint32_t last = 0;
    for (int corner = 0; corner < 4; corner++) {
        bool right = corner % 3 != 0, high = corner / 2;
        material.uv = v2(first_bay + right * bays, high ? -parapet : storeys);
        last = mesh_vertex(mesh, material,
                           wall_point(wall, right * wall.length, high ? top : bottom, 0),
                           at_height(wall.out, 0));
    }
    mesh_quad(mesh, last - 3, last - 2, last - 1, last);
}

void facade_wrap(BuildingSite *site, const Facade *facade, Aabb box, double bottom, double top)
{
    for (Direction side = NORTH; side <= WEST; side++)
        facade_add(site, facade, wall_of(box, side), bottom, top);
}

void facade_wrap_over(BuildingSite *site, const Facade *upper, const Facade *ground_floor,
                      double top)
{
    for (Direction side = NORTH; side <= WEST; side++) {
        Wall wall = wall_of(site->plot, side);
        bool front = site_fronts(site, side);
        facade_add(site, upper, wall, front ? GROUND_FLOOR : 0, top);
        if (front)
            facade_add(site, ground_floor, wall, 0, GROUND_FLOOR);
    }
}
