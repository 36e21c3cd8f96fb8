#include "view/terrain/backdrop.h"

#include <glib.h>

#include "core/list.h"
#include "core/random.h"
#include "draw/shapes.h"
#include "view/palette.h"

#define RADIUS 1e5      // metres: deep in the haze. Depth comes from the depth layer
#define DOME_FOOT (-12) // degrees
#define HILL_POINTS 120
#define INDICES_PER_PATCH 6
#define CLOUD_STRIDE 7     // spreads the first few round the sky
#define CLOUD_DRIFT 0.0022 // radians a second

// The cloud atlas, as textures/paint.py lays it out.
#define CLOUD_COLUMNS 2
#define CLOUD_ROWS 3

#define CLOUD_STRIPS 8 // of a cloud's mesh
#define CLOUD_MARGIN 3 // texels round a cloud, which filtering may reach

static const Texture GRASS = {"textures/grass.png"}, CLOUD_ATLAS = {"textures/clouds.png"};

Vertex material_lawn(void)
{
    return (Vertex){.colour = colour_hex(LAWN_GREEN), .accent = colour_hex(0x80b04c)};
}

Vertex material_meadow(void)
{
    return (Vertex){.colour = colour_hex(0x58963f), .accent = colour_hex(0x94b250)};
}

vec3s backdrop_grass_gain(Season season)
{
    Colour summer = colour_mix(material_meadow().colour, material_meadow().accent, 0.5);
    return glms_vec3_subs(
        glms_vec3_div(colour_linear(season_tint_grass(season, summer, 0.3)), colour_linear(summer)),
        1);
}

// Haze is worked out at the vertices, so the rings are closest where it thickens.
static const vec2s MEADOW_RINGS[] = {
    {{7000}}, {{3100}}, {{2400}}, {{1850}}, {{1400}},
    {{1050}}, {{750}},  {{480}},  {{220}},  {{BACKDROP_INNER_RADIUS}},
    {{0}}};

static void add_meadow(Mesh *mesh)
{
    shape_lathe(mesh, at_depth_layer(material_meadow(), DEPTH_MEADOW), (Vec2){0}, 20, MEADOW_RINGS,
                G_N_ELEMENTS(MEADOW_RINGS));
}

static void add_hills(Mesh *mesh, Random *random, DepthLayer layer, Colour colour, double elevation)
{
    static const int WAVES[] = {3, 7, 12, 19, 31}; // round the horizon
    double phases[G_N_ELEMENTS(WAVES)];
    for (size_t i = 0; i < G_N_ELEMENTS(WAVES); i++)
        phases[i] = random_real(random, 0, TAU);

    Vertex material = at_depth_layer((Vertex){.colour = colour}, layer);
    for (int point = 0; point <= HILL_POINTS; point++) {
        double bearing = TAU * point / HILL_POINTS, swell = 1;
        for (size_t i = 0; i < G_N_ELEMENTS(WAVES); i++)
            swell += sin(bearing * WAVES[i] + phases[i]) * 2.1 / (WAVES[i] + 5);
        Vec2 place = vec2_scale(vec2_from_heading(bearing), RADIUS);
        uint32_t foot = mesh_vertex(mesh, material, at_height(place, 0), v3(0, 1, 0));
        mesh_vertex(mesh, material, at_height(place, RADIUS * tan(elevation * swell)), v3(0, 1, 0));
        if (point > 0)
            mesh_quad(mesh, foot - 2, foot, foot + 1, foot - 1);
    }
}

// The sky's colour is worked out at the vertices too.
static void add_dome(Mesh *mesh)
{
    static const double ELEVATIONS[] = {DOME_FOOT, 0, 2, 4, 6.5, 9, 12, 16, 21, 28, 40, 90};
    vec2s profile[G_N_ELEMENTS(ELEVATIONS)];
    for (size_t i = 0; i < G_N_ELEMENTS(ELEVATIONS); i++)
        profile[i] = v2(RADIUS * cos(radians(ELEVATIONS[i])), RADIUS * sin(radians(ELEVATIONS[i])));
    shape_lathe(mesh, at_depth_layer((Vertex){0}, DEPTH_SKY), (Vec2){0}, 20, profile,
                G_N_ELEMENTS(profile));
}

// It closes the dome from below, for where mist has had the terrain culled.
static void add_underside(Mesh *mesh)
{
    const vec2s profile[] = {
        {{0, -RADIUS}}, v2(RADIUS * cos(radians(DOME_FOOT)), RADIUS * sin(radians(DOME_FOOT)))};
    shape_lathe(mesh, at_depth_layer((Vertex){0}, DEPTH_SKY), (Vec2){0}, 20, profile,
                G_N_ELEMENTS(profile));
}

// The bounds of what is not transparent in a box of the cloud atlas. Both are in texels.
static Aabb cloud_bounds(const Texture *atlas, Aabb box)
{
    Aabb bounds = AABB_EMPTY;
    for (int y = (int)box.min.z; y < box.max.z; y++)
        for (int x = (int)box.min.x; x < box.max.x; x++)
            if (atlas->pixels[4 * (y * atlas->width + x) + 3] > 0)
                bounds = aabb_union(bounds, aabb_around((Vec2){x + 0.5, y + 0.5}, CLOUD_MARGIN));
    return bounds;
}

// Upright strips that fit a cloud closely, since a transparent pixel costs as much as any other.
static void add_cloud(Mesh *mesh, const Texture *atlas, Random *random, int index)
{
    // Low clouds are far off, and so look small.
    double bearing = TAU * (index + random_real(random, 0, 0.7)) / CLOUD_COUNT;
    double altitude = (index * 7 % 5 + random_real(random, 0, 1)) / 5;
    double elevation = radians(lerp(4, 26, altitude * altitude));
    double half_width = RADIUS * lerp(0.11, 0.24, altitude);
    double base = RADIUS * tan(elevation);
    Vec2 size = {(double)atlas->width / CLOUD_COLUMNS, (double)atlas->height / CLOUD_ROWS};
    int column = index % CLOUD_COLUMNS, row = index / CLOUD_COLUMNS % CLOUD_ROWS;
    Vec2 origin = {column * size.x, row * size.z};
    double texel = 2 * half_width / size.x; // metres

    Vertex material = at_depth_layer((Vertex){0}, DEPTH_CLOUDS);
    for (int i = 0; i < CLOUD_STRIPS; i++) {
        Aabb strip = aabb_moved(
            (Aabb){{size.x * i / CLOUD_STRIPS, 0}, {size.x * (i + 1) / CLOUD_STRIPS, size.z}},
            origin);
        Aabb bounds = cloud_bounds(atlas, strip);
        if (bounds.min.x > bounds.max.x)
            continue;
        uint32_t last = 0;
        for (int corner = 0; corner < 4; corner++) {
            Vec2 at = aabb_nearest(strip, (Vec2){corner % 3 ? bounds.max.x : bounds.min.x,
                                                 corner / 2 ? bounds.min.z : bounds.max.z});
            material.uv = v2(at.x / atlas->width, at.z / atlas->height);
            Vec2 place = pose_point((Pose){.heading = bearing}, RADIUS,
                                    (at.x - origin.x) * texel - half_width);
            last = mesh_vertex(mesh, material,
                               at_height(place, base + (strip.max.z - at.z) * texel), v3(0, 1, 0));
        }
        mesh_quad(mesh, last - 3, last - 2, last - 1, last);
    }
}

Backdrop backdrop_new(uint64_t seed)
{
    Backdrop backdrop = {0};
    Random random = {seed};
    add_meadow(&backdrop.meadow);
    add_hills(&backdrop.sky, &random, DEPTH_NEAR_HILLS, colour_faded(colour_hex(0x6c9c80), 0.62),
              radians(2.1));
    add_hills(&backdrop.sky, &random, DEPTH_FAR_HILLS, colour_faded(colour_hex(0x8098c0), 0.5),
              radians(3.6));
    backdrop.hills = mesh_span_from(&backdrop.sky, 0);
    add_dome(&backdrop.sky);
    backdrop.dome = mesh_span_from(&backdrop.sky, backdrop.hills.count);
    add_underside(&backdrop.sky);
    backdrop.underside = mesh_span_from(&backdrop.sky, backdrop.dome.first + backdrop.dome.count);
    Texture atlas = texture_load(CLOUD_ATLAS.asset);
    for (int i = 0; i < CLOUD_COUNT; i++) {
        add_cloud(&backdrop.clouds, &atlas, &random, i * CLOUD_STRIDE % CLOUD_COUNT);
        backdrop.cloud_ends[i + 1] = (int)arrlen(backdrop.clouds.indices);
    }
    texture_free(&atlas);
    return backdrop;
}

void backdrop_free(Backdrop *backdrop)
{
    mesh_free(&backdrop->meadow);
    mesh_free(&backdrop->sky);
    mesh_free(&backdrop->clouds);
}

static bool is_hidden(const Mesh *sky, Span patch, const Horizon *horizon)
{
    Aabb box = AABB_EMPTY;
    double top = -INFINITY;
    for (int i = patch.first; i < patch.first + patch.count; i++) {
        vec3s corner = sky->vertices[sky->indices[i]].position;
        box = aabb_union(box, aabb_around((Vec2){corner.x, corner.z}, 0));
        top = fmax(top, corner.y);
    }
    return horizon_hides(horizon, aabb_moved(box, horizon->eye), horizon->eye_height + top);
}

// In a street, most of the sky is behind buildings, and each of those pixels would be tested.
static void draw_sky(const Backdrop *backdrop, Frame *frame, const Horizon *horizon)
{
    const Mesh *sky = &backdrop->sky;
    Instance at_eye =
        instance_at(glms_translate_make(v3(0, frame->viewpoint.height, 0)), PAINT_PLAIN);
    if (!frame->terrain.present)
        draw_list_add_span(&frame->scene, SHADER_SKY, sky, backdrop->hills, &at_eye);
    Span dome = backdrop->dome;
    for (Span patch = {dome.first, INDICES_PER_PATCH}; patch.first < dome.first + dome.count;
         patch.first += patch.count)
        if (!is_hidden(sky, patch, horizon))
            draw_list_add_span(&frame->scene, SHADER_SKY, sky, patch, &at_eye);
    if (frame->terrain.present && frame_mist(frame) * TERRAIN_RANGE > 1)
        draw_list_add_span(&frame->scene, SHADER_SKY, sky, backdrop->underside, &at_eye);
}

void backdrop_draw(const Backdrop *backdrop, Frame *frame, const Horizon *horizon, double time,
                   bool in_town)
{
    frame->textures[SHADER_GRASS] = frame->terrain.present ? NULL : &GRASS;
    frame->textures[SHADER_CLOUD] = &CLOUD_ATLAS;
    const Viewpoint *eye = &frame->viewpoint;
    Span meadow = mesh_span_from(&backdrop->meadow, 0);
    if (in_town) // leave out the innermost ring
        meadow.count -= meadow.count / ((int)G_N_ELEMENTS(MEADOW_RINGS) - 1);
    Instance identity = instance_at(glms_mat4_identity(), PAINT_PLAIN);
    if (!frame->terrain.present)
        draw_list_add_span(&frame->scene, SHADER_GRASS, &backdrop->meadow, meadow, &identity);
    draw_sky(backdrop, frame, horizon);

    Pose drifted = {eye->pose.position, fmod(time * CLOUD_DRIFT, TAU)};
    Instance clouds = instance_at(frame_placement(frame, drifted, eye->height), PAINT_PLAIN);
    int count = (int)lroundf(frame->daylight.cloud_cover * CLOUD_COUNT);
    draw_list_add_span(&frame->scene, SHADER_CLOUD, &backdrop->clouds,
                       (Span){0, backdrop->cloud_ends[count]}, &clouds);
}
