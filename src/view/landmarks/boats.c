#include "view/landmarks/boats.h"

#include "core/list.h"
#include "draw/sprites.h"

// Metres, at a detail of 1.
#define NEAR_RANGE 220.0
#define MOORED_RANGE 900.0
#define SAILING_RANGE 2400.0

#define WIND_HEADING 1.1 // towards which it blows
#define HULL_CORNERS 7

static const struct {
    double beam, freeboard, mast; // metres
    double speed;                 // m/s
    bool has_sails;
} KINDS[BOAT_KIND_COUNT] = {
    [BOAT_DINGHY] = {.beam = 1.9, .freeboard = 0.55, .speed = 1.5},
    [BOAT_YACHT] = {.beam = 3.6, .freeboard = 1.1, .mast = 15, .speed = 3.2, .has_sails = true},
    [BOAT_LAUNCH] = {.beam = 3.3, .freeboard = 1.2, .speed = 7},
    [BOAT_TRAWLER] = {.beam = 4.2, .freeboard = 1.5, .mast = 8, .speed = 2.6},
};

static const uint32_t PAINTS[] = {0x2460b0, 0xd8382c, 0x20a0a8, 0xf0b828,
                                  0x203c68, 0x389858, 0xf07830};

// The shader tints whatever is opaque.
static Vertex untinted(Vertex material)
{
    material.colour.a = 0;
    return material;
}

// Clockwise from the bow, so far up its side from 0 to 1.
static void hull_ring(BoatKind kind, double up, vec3s ring[HULL_CORNERS])
{
    // Shares of its half beam and half length, and of the sheer at the bow.
    static const vec3s SIDE[] = {{{0.72F, 0.45F, -0.5F}}, {{1, 0, 0.15F}}, {{0.78F, 0.1F, 1}}};
    double half_beam = KINDS[kind].beam / 2 * lerp(0.7, 1, up),
           half_length = BOAT_LENGTHS[kind] / 2;
    double height = lerp(-0.4, KINDS[kind].freeboard, up), sheer = 0.5 * up * KINDS[kind].freeboard;
    ring[0] = v3(0, height + sheer, -half_length * lerp(0.72, 1, up));
    for (int i = 0; i < 3; i++) {
        ring[1 + i] =
            v3(SIDE[i].x * half_beam, height + SIDE[i].y * sheer, SIDE[i].z * half_length);
        ring[HULL_CORNERS - 1 - i] = v3(-ring[1 + i].x, ring[1 + i].y, ring[1 + i].z);
    }
}

// With a band of windows, and a roof of its own material.
static void add_cabin(const Modeller *modeller, Vertex roof, vec3s foot, vec3s size)
{
    Vertex white = untinted(material_gloss(colour_hex(LANDMARK_WHITE)));
    if (!model_shows(modeller, 0.5)) {
        model_box(modeller, white, foot, size);
        return;
    }
    Aabb area = {{-size.x / 2, foot.z - size.z / 2}, {size.x / 2, foot.z + size.z / 2}};
    Aabb top = {{area.min.x + 0.12, area.min.z + 0.5}, {area.max.x - 0.12, area.max.z}};
    double sill = foot.y + 0.55 * size.y, eaves = foot.y + 0.9 * size.y;
    shape_sides(modeller->mesh, white, area, foot.y, area, sill);
    shape_sides(modeller->mesh, untinted(material_gloss(colour_hex(0x34465c))), area, sill, top,
                eaves);
    shape_block(modeller->mesh, roof, aabb_grow(top, 0.12), eaves, foot.y + size.y);
}

static void add_hull(const Modeller *modeller, BoatKind kind)
{
    Vertex paint = material_gloss(colour_hex(0xffffff)),
           white = untinted(material_gloss(colour_hex(LANDMARK_WHITE)));
    // Working boats are painted, with a white strake, and pleasure boats the other way about.
    bool works = kind == BOAT_TRAWLER || kind == BOAT_DINGHY, near = model_shows(modeller, 0.5);
    vec3s keel[HULL_CORNERS], strake[HULL_CORNERS], deck[HULL_CORNERS];
    hull_ring(kind, 0, keel);
    hull_ring(kind, near ? 0.78 : 1, strake);
    hull_ring(kind, 1, deck);
    model_loft(modeller, works ? paint : white, keel, strake, HULL_CORNERS);
    if (near)
        model_loft(modeller, works ? white : paint, strake, deck, HULL_CORNERS);
    model_lid(modeller, untinted(material_paint(works ? 0xb08858 : 0xe0c8a0)), deck, HULL_CORNERS);

    double floor = KINDS[kind].freeboard;
    if (kind == BOAT_YACHT)
        add_cabin(modeller, white, v3(0, floor, 0.2), v3(2.1, 1, 4.2));
    if (kind == BOAT_YACHT && near)
        model_hanging_box(modeller, paint, v3(0, floor + 1.6, 1.6), v3(0.35, 0.4, 5.2));
    if (kind == BOAT_LAUNCH)
        add_cabin(modeller, paint, v3(0, floor, 0.3), v3(2.4, 1.7, 4));
    if (kind == BOAT_TRAWLER)
        add_cabin(modeller, paint, v3(0, floor, -1.2), v3(2.6, 3, 3));
    if (kind == BOAT_TRAWLER && near)
        model_box(modeller, untinted(material_paint(0xe87830)), v3(0, floor, 4), v3(2, 0.8, 1.6));
}

// A triangle from the mast, with a belly to the right, seen from both sides.
static void add_sail(Mesh *mesh, Vertex cloth, vec3s tack, vec3s head, vec3s clew)
{
    vec3s belly =
        glms_vec3_add(glms_vec3_lerp(glms_vec3_center(tack, clew), head, 0.3F), v3(0.6, 0, 0));
    const vec3s corners[] = {tack, head, clew};
    for (int i = 0; i < 3; i++) {
        shape_face(mesh, cloth, (vec3s[]){belly, corners[i], corners[(i + 1) % 3]}, 3);
        shape_face(mesh, cloth, (vec3s[]){belly, corners[(i + 1) % 3], corners[i]}, 3);
    }
}

BoatModels boat_models_build(Mesh *mesh)
{
    BoatModels models;
    for (BoatKind kind = 0; kind < BOAT_KIND_COUNT; kind++) {
        for (int near = 0; near < 2; near++) {
            int first = (int)arrlen(mesh->indices);
            add_hull(&(Modeller){mesh, .gauge = near ? 0.1 : 1}, kind);
            models.hulls[kind][near] = mesh_span_from(mesh, first);
        }
    }
    int first = (int)arrlen(mesh->indices);
    double mast = KINDS[BOAT_YACHT].mast;
    Vertex cloth = material_paint(0xffffff);
    add_sail(mesh, untinted(cloth), v3(0, 3, -1), v3(0, mast, -1), v3(0.5, 3, 5.4));
    add_sail(mesh, cloth, v3(0, 1.8, -5.9), v3(0, 0.92 * mast, -1.1), v3(1.2, 2.2, -0.6));
    models.sails = mesh_span_from(mesh, first);
    return models;
}

static double phase_of(const Boat *boat)
{
    return TAU * (double)(boat->appearance >> 8 & 0xff) / 256;
}

Pose boat_pose(const Boat *boat, double time)
{
    if (boat->circuit == 0)
        return (Pose){boat->pose.position,
                      boat->pose.heading + 0.03 * sin(0.31 * time + phase_of(boat))};
    double sense = boat->appearance >> 16 & 1 ? 1 : -1;
    double bearing = phase_of(boat) + sense * time * KINDS[boat->kind].speed / boat->circuit;
    return (Pose){vec2_add_scaled(boat->pose.position, vec2_from_heading(bearing), boat->circuit),
                  bearing + sense * M_PI / 2};
}

static void add_wake(const DrawContext *context, const Boat *boat)
{
    const int patches = 4;
    Frame *frame = context->frame;
    double length = BOAT_LENGTHS[boat->kind],
           seconds = 0.25 * length / KINDS[boat->kind].speed + 0.5;
    for (int i = 0; i < patches; i++) {
        Pose was = boat_pose(boat, context->time - (i + 0.5) * seconds);
        Vec2 along = vec2_from_heading(was.heading);
        double opacity = 0.5 * (1 - (double)i / patches) * (1 - 0.85 * frame->daylight.lamps);
        sprite_add(
            &frame->sprites, material_smoke(colour_faded(colour_hex(0xffffff), opacity)),
            frame_point(frame, was.position, boat->level + 0.15),
            at_height(vec2_scale(vec2_right(along), KINDS[boat->kind].beam * (0.75 + 0.15 * i)), 0),
            at_height(vec2_scale(along, 0.7 * length), 0));
    }
}

void boat_draw(const DrawContext *context, const Boat *boat, const Mesh *mesh,
               const BoatModels *models, const Frustum *frustum, const Horizon *horizon)
{
    Frame *frame = context->frame;
    const QualitySpec *quality = &QUALITIES[frame->quality];
    bool under_way = boat->circuit > 0;
    double range =
        fmin((under_way ? SAILING_RANGE : MOORED_RANGE) * quality->detail, quality->view_range);
    if (vec2_distance(boat->pose.position, frame->viewpoint.pose.position) > range + boat->circuit)
        return;
    Pose pose = boat_pose(boat, context->time);
    double distance = frustum_apparent_distance(frame, pose.position, boat->level),
           length = BOAT_LENGTHS[boat->kind];
    CullBounds bounds = {aabb_around(pose.position, 2 * length), boat->level + 1.3 * length,
                         boat->level};
    if (distance >= range || !is_box_visible(frustum, horizon, bounds))
        return;

    // Small boats rock more, and one under sail heels away from the wind.
    double swell = context->time * 1.3 + phase_of(boat), lively = 0.35 / length;
    bool sailing = under_way && KINDS[boat->kind].has_sails;
    double heel = sailing ? 0.24 * sin(WIND_HEADING - pose.heading) : 0;
    mat4s place = frame_placement(frame, pose, boat->level + 0.09 * sin(swell));
    place = glms_rotate_z(place, (float)(1.4 * lively * sin(0.8 * swell + 1) - heel));
    place = glms_rotate_x(place, (float)(0.7 * lively * cos(swell)));
    place = glms_scale_uni(place, (float)fmin(8 * (1 - distance / range), 1));

    bool near = distance < NEAR_RANGE * quality->detail;
    Shader shader = model_shader(context, place);
    Paint paint = {colour_hex(PICK_COLOUR(PAINTS, boat->appearance)), .gloss = 255};
    Instance instance = instance_at(place, paint);
    draw_list_add_instance(context->list, shader, mesh, models->hulls[boat->kind][near], &instance);
    if (sailing) {
        // Sunlight comes through the cloth.
        instance.paint.glow = unit_byte(0.16 * (1 - frame->daylight.lamps));
        draw_list_add_instance(context->list, shader, mesh, models->sails, &instance);
    }
    vec3s masthead = glms_mat4_mulv3(place, v3(0, fmax(KINDS[boat->kind].mast, 3), -1), 1);
    if (KINDS[boat->kind].mast > 0)
        wire_draw(frame, (Wire){{glms_mat4_mulv3(place, v3(0, 1, -1), 1), masthead},
                                0.1F,
                                colour_hex(LANDMARK_WHITE)});
    for (int end = -1; near && KINDS[boat->kind].mast > 0 && end <= 1; end += 2)
        wire_draw(frame,
                  (Wire){{glms_mat4_mulv3(place, v3(0, 1.6, 0.48 * end * length), 1), masthead},
                         0.012F,
                         colour_hex(LANDMARK_WHITE)});
    if (under_way) {
        point_light_draw(frame, (PointLight){masthead, 0.7F, colour_hex(LANDMARK_LAMPLIGHT)});
        add_wake(context, boat);
    }
}
