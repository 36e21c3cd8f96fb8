#include "view/race/track_road.h"

#include "core/list.h"
#include "draw/shapes.h"
#include "view/streets/street_mesher.h"
#include "view/terrain/backdrop.h"

#define PIECE_POINTS 128
#define PART_SECTIONS 8
#define MIN_TURN radians(1.5) // that starts a new section
#define MAX_TURN radians(7)   // between two sections
#define COMPASS_POINTS 8

// Metres.
#define MAX_QUAD_LENGTH 16.0
#define EDGE_BAND 0.8 // of the road, which holds its edge line
#define SEAM 0.1      // by which the tarmac overlaps that
#define KERB 1.0
#define SHOULDER 1.25
#define GRAVEL_TRAP 6.0
#define TRAP_TAPER 20.0 // over which it opens out, and closes again after the bend
#define TRAP_RADIUS 130.0
#define KERB_RADIUS_MAX 160.0
#define KERB_PERIOD 3.0
#define DASH_PERIOD 8.0      // as in shaders/road.frag
#define PAINT_PERIOD 240.0   // a multiple of both
#define VERGE_HALF_WIDTH 5.0 // what the shader is told, whatever the road's width
#define CHEQUER 0.8

// Two stretches that meet point different ways, and so their verges get different depth layers.
enum {
    DEPTH_VERGE = DEPTH_MEADOW + 1,
    DEPTH_EDGE = DEPTH_VERGE + COMPASS_POINTS,
    DEPTH_TARMAC = DEPTH_EDGE + COMPASS_POINTS,
    DEPTH_CENTRE_LINE,
    DEPTH_PAINT,
};

typedef struct {
    bool kerb;
    bool near_road; // another stretch is close, and its gravel must not cover this edge
    double gravel;  // metres
} Verge;

// A cross-section of the road.
typedef struct {
    Pose pose; // from the mesh's origin
    double half_width;
    double along; // metres, for paint
    bool crossed; // by another stretch
    Verge verges[2];
} Section;

static int side_of(int verge)
{
    return 2 * verge - 1;
}

// Whether other road is nearer than this stretch to a point so far beyond its edge.
static bool meets_road(const Course *course, CoursePoint at, int side, double gap)
{
    Vec2 point = pose_point((Pose){at.position, at.heading}, 0, side * (at.width / 2 + gap));
    return course_clearance(course, point, gap) < 0.6 * gap;
}

static double gravel_trap_share(const Course *course, double distance, int side)
{
    const int samples = 8;
    double sum = 0;
    for (int i = 0; i < samples; i++) {
        double bend = course_mean_curvature(course, distance - TRAP_TAPER * i / samples);
        sum += smoothstep(0.9, 2.2, -side * bend * TRAP_RADIUS);
    }
    return sum / samples;
}

static Section section_at(const Course *course, double distance, Vec2 origin, double paint_from)
{
    CoursePoint at = course_at(course, distance);
    Section section = {.pose = {vec2_sub(at.position, origin), at.heading},
                       .half_width = at.width / 2,
                       .along = distance - paint_from};
    bool bends = fabs(course_mean_curvature(course, distance)) * KERB_RADIUS_MAX > 1;
    for (int i = 0; i < 2; i++) {
        int side = side_of(i);
        bool touched = meets_road(course, at, side, KERB);
        section.verges[i] = (Verge){
            .kerb = bends && !touched,
            .near_road = touched || meets_road(course, at, side, GRAVEL_TRAP),
            .gravel = SHOULDER + GRAVEL_TRAP * gravel_trap_share(course, distance, side),
        };
        section.crossed = (i == 0 || section.crossed) && touched;
    }
    return section;
}

static bool sections_differ(const Section *a, const Section *b)
{
    for (int i = 0; i < 2; i++)
        if (a->verges[i].kerb != b->verges[i].kerb ||
            a->verges[i].near_road != b->verges[i].near_road ||
            fabs(a->verges[i].gravel - b->verges[i].gravel) > 0.2)
            return true;
    return a->crossed != b->crossed || b->along - a->along >= MAX_QUAD_LENGTH ||
           fabs(a->half_width - b->half_width) > 0.2 ||
           fabs(angle_between(a->pose.heading, b->pose.heading)) > MIN_TURN;
}

static int last_point(const Course *course, int piece)
{
    return MIN((piece + 1) * PIECE_POINTS, (int)arrlen(course->points));
}

// Close together in a bend, and far apart on a straight.
static Section *cut_sections(const Course *course, int piece, Vec2 origin)
{
    int first = piece * PIECE_POINTS;
    double paint_from = PAINT_PERIOD * floor(first * course->spacing / PAINT_PERIOD);
    Section *sections = NULL,
            before = section_at(course, first * course->spacing, origin, paint_from);
    arrput(sections, before);
    for (int point = first; point < last_point(course, piece); point++) {
        double turn = angle_between(course->points[point].heading,
                                    course_at(course, (point + 1) * course->spacing).heading);
        int steps = 1 + (int)(fabs(turn) / MAX_TURN);
        for (int step = 1; step <= steps; step++) {
            double distance = (point + (double)step / steps) * course->spacing;
            Section next = section_at(course, distance, origin, paint_from);
            if (sections_differ(&arrlast(sections), &next) &&
                before.along > arrlast(sections).along)
                arrput(sections, before);
            before = next;
        }
    }
    arrput(sections, before);
    return sections;
}

static uint32_t add_point(Mesh *mesh, Vertex material, const Section *section, double offset,
                          vec2s uv)
{
    material.uv = uv;
    return mesh_vertex(mesh, material, at_height(pose_point(section->pose, 0, offset), 0),
                       v3(0, 1, 0));
}

// Each of these joins a section to the next.
static void add_tarmac(Mesh *mesh, const Section *from, bool centre_line)
{
    bool painted = centre_line && !from[0].crossed && !from[1].crossed;
    Vertex material = at_depth_layer(material_tarmac(), painted ? DEPTH_CENTRE_LINE : DEPTH_TARMAC);
    material.road = (RoadParams){.lane_width = UINT8_MAX, .lines_reach = painted};
    uint32_t last = 0;
    for (int corner = 0; corner < 4; corner++) {
        const Section *section = &from[corner / 2];
        double offset = side_of(corner % 2) * (section->half_width - EDGE_BAND + SEAM);
        last = add_point(mesh, material, section, offset, v2(offset, section->along));
    }
    mesh_quad(mesh, last - 3, last - 2, last, last - 1);
}

// `layer` is DEPTH_VERGE for all of it, or DEPTH_EDGE for just its line and kerb.
static void add_verge(Mesh *mesh, const Section *from, int which, int layer)
{
    bool kerb = from[0].verges[which].kerb && from[1].verges[which].kerb;
    double turns = from->pose.heading / TAU;
    Vertex material = at_depth_layer(
        material_tarmac(), layer + (int)((turns - floor(turns)) * COMPASS_POINTS) % COMPASS_POINTS);
    material.road = (RoadParams){.edges = {ROAD_EDGE_GRAVEL, ROAD_EDGE_GRAVEL},
                                 .racing_kerb = unit_byte(kerb),
                                 .half_width = (uint8_t)(VERGE_HALF_WIDTH * 10)};
    uint32_t last = 0;
    for (int corner = 0; corner < 4; corner++) {
        const Section *section = &from[corner / 2];
        double outer = layer == DEPTH_VERGE ? section->verges[which].gravel : kerb * KERB;
        double beyond = corner % 2 ? outer : -EDGE_BAND;
        last = add_point(mesh, material, section, side_of(which) * (section->half_width + beyond),
                         v2(VERGE_HALF_WIDTH + beyond, section->along * DASH_PERIOD / KERB_PERIOD));
    }
    mesh_quad(mesh, last - 3, last - 2, last, last - 1);
}

// The box is in metres to the right of a pose, and ahead of it.
static void add_paint(StreetMesh *streets, Pose pose, Aabb box, uint32_t colour)
{
    Vertex material = at_depth_layer(material_tarmac(), DEPTH_PAINT);
    material.colour = colour_hex(colour);
    pose.position = vec2_sub(pose.position, streets->origin);
    uint32_t last = 0;
    for (int i = 0; i < 4; i++) {
        Vec2 corner = shape_corner(box, i);
        last = mesh_vertex(&streets->mesh, material,
                           at_height(pose_point(pose, corner.z, corner.x), 0), v3(0, 1, 0));
    }
    mesh_quad(&streets->mesh, last - 3, last - 2, last - 1, last);
}

static void add_start(StreetMesh *streets, const TrackRoad *road)
{
    static const uint32_t WHITE = 0xe4e3dc, BLACK = 0x26282e;
    static const Aabb SLOT[] = {
        {{-1.4, 2.6}, {1.4, 2.85}}, {{-1.4, 1}, {-1.22, 2.6}}, {{1.22, 1}, {1.4, 2.6}}};
    Pose line = course_pose(road->course, 0, 0);
    double width = course_at(road->course, 0).width;
    int columns = (int)ceil(width / CHEQUER);
    double side = width / columns;
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < columns; column++)
            add_paint(streets, line,
                      aabb_around((Vec2){(column + 0.5) * side - width / 2, (row + 0.5) * side},
                                  side / 2),
                      (row + column) % 2 ? WHITE : BLACK);
    streets_end_part(streets, aabb_around(line.position, width));

    list_each (slot, road->grid) {
        for (size_t i = 0; i < G_N_ELEMENTS(SLOT); i++)
            add_paint(streets, *slot, SLOT[i], WHITE);
        streets_end_part(streets, aabb_around(slot->position, 4));
    }
}

static Aabb bounds_of(const StreetMesh *streets, size_t first_vertex)
{
    Aabb box = AABB_EMPTY;
    for (size_t i = first_vertex; i < arrlenu(streets->mesh.vertices); i++) {
        vec3s point = streets->mesh.vertices[i].position;
        box = aabb_union(box, aabb_around((Vec2){point.x, point.z}, 0));
    }
    return aabb_moved(box, streets->origin);
}

int track_road_pieces(const Course *course)
{
    return ((int)arrlen(course->points) + PIECE_POINTS - 1) / PIECE_POINTS;
}

Aabb track_road_bounds(const Course *course, int piece)
{
    Aabb box = aabb_around(course->points[(ptrdiff_t)piece * PIECE_POINTS].position, 0);
    for (int i = piece * PIECE_POINTS; i <= last_point(course, piece); i++) {
        const CoursePoint *point = &course->points[i % arrlen(course->points)];
        box = aabb_union(box, aabb_around(point->position, point->width / 2));
    }
    return aabb_grow(box, SHOULDER + GRAVEL_TRAP);
}

// Terrain would hide what is at the far plane, so there the layers keep their true depth, and only
// their order.
static void lay_on_terrain(Mesh *mesh)
{
    list_each (vertex, mesh->vertices)
        vertex->depth_layer = (int8_t)(DEPTH_MEADOW - vertex->depth_layer);
}

StreetMesh *track_road_mesh(const TrackRoad *road, int piece)
{
    StreetMesh *streets = g_new0(StreetMesh, 1);
    streets->origin = road->course->points[(ptrdiff_t)piece * PIECE_POINTS].position;
    if (piece == 0)
        add_start(streets, road);

    Section *sections = cut_sections(road->course, piece, streets->origin);
    size_t part_from = arrlenu(streets->mesh.vertices);
    for (ptrdiff_t i = 1; i < arrlen(sections); i++) {
        const Section *from = &sections[i - 1];
        add_tarmac(&streets->mesh, from, road->centre_line);
        for (int which = 0; which < 2; which++) {
            if (from[0].verges[which].near_road || from[1].verges[which].near_road)
                add_verge(&streets->mesh, from, which, DEPTH_EDGE);
            add_verge(&streets->mesh, from, which, DEPTH_VERGE);
        }
        if (i % PART_SECTIONS == 0 || i == arrlen(sections) - 1) {
            streets_end_part(streets, bounds_of(streets, part_from));
            part_from = arrlenu(streets->mesh.vertices);
        }
    }
    arrfree(sections);
    if (road->on_terrain)
        lay_on_terrain(&streets->mesh);
    mesh_shrink(&streets->mesh);
    return streets;
}
