#include "view/vehicles/vehicle_list.h"

#include "draw/shapes.h"
#include "draw/sprites.h"
#include "view/shadows/blob_shadows.h"
#include "view/visibility.h"

// Metres, before the quality's `detail` scales them.
#define NEAR_RANGE 19.0
#define PACK_RANGE 12.0 // in its place for a rival, since they come five at a time
#define MIDDLE_RANGE 56.0
#define BLOB_SHADOW_RANGE 110.0
#define DRAW_RANGE 375.0 // short of where the city's traffic comes and goes
#define SHADOW_REACH 3.5 // for each metre of its height
#define OUT_OF_SIGHT 10000.0
#define FLYING_SHADOW_LIFT 0.2 // metres, since the ground under a jump is seldom flat
#define NORMAL_LENS 0.85       // radians of view, below which a camera has zoomed in
#define BEAM_LENGTH 22.0
#define BEAM_WIDTH 6.0

static double half_length(const Vehicle *vehicle)
{
    return VEHICLES[vehicle->body].car.length * vehicle_stretch(vehicle).z / 2;
}

// Metres from its centre to the furthest that its shadow can fall.
static double shadow_reach(const Vehicle *vehicle)
{
    return fmax(half_length(vehicle), vehicle->width / 2) +
           SHADOW_REACH * VEHICLES[vehicle->body].car.height;
}

// A taller vehicle keeps its detail for longer.
static VehicleLod lod_at(const Vehicle *vehicle, double distance)
{
    double size = VEHICLES[vehicle->body].car.height / VEHICLES[VEHICLE_COUPE].car.height;
    return distance < (vehicle->is_rival ? PACK_RANGE : NEAR_RANGE) * sqrt(size) ? LOD_NEAR
           : distance < MIDDLE_RANGE * size                                      ? LOD_MIDDLE
                                                                                 : LOD_FAR;
}

static bool lights_the_road(const Vehicle *vehicle)
{
    return !vehicle_is_vulnerable(vehicle->body) ||
           (vehicle->body == VEHICLE_MOTORCYCLE && vehicle->activity.fallen == 0);
}

// The one whose head lamps the shaders use, or NULL.
static const Vehicle *lamp_bearer(VehicleList vehicles)
{
    for (size_t i = 0; i < vehicles.count; i++)
        if (lights_the_road(&vehicles.items[i]))
            return &vehicles.items[i];
    return NULL;
}

Headlamps vehicle_list_headlamps(VehicleList vehicles, const Frame *frame)
{
    const Vehicle *vehicle = lamp_bearer(vehicles);
    if (!vehicle)
        return (Headlamps){{vec2_add(frame->viewpoint.pose.position, (Vec2){0, -OUT_OF_SIGHT})}};
    Pose pose = {pose_point(vehicle->car.pose, half_length(vehicle), 0), vehicle->car.pose.heading};
    return (Headlamps){pose, car_plane_height(&vehicle->car, pose.position),
                       vec2_dot(vehicle->car.slope, vec2_from_heading(pose.heading))};
}

// A step along the plane that a vehicle stands on.
static vec3s along_ground(const Vehicle *vehicle, Vec2 step)
{
    return at_height(step, vec2_dot(vehicle->car.slope, step));
}

// The shaders light the scene with one pair of head lamps. The rest are painted on the ground.
static void draw_beam(Frame *frame, const Vehicle *vehicle)
{
    // A wet road mirrors them instead.
    double strength = frame->daylight.lamps * (1 - frame->weather.wetness);
    if (strength == 0)
        return;
    Pose pose = vehicle->car.pose;
    Vec2 ahead = vec2_from_heading(pose.heading),
         centre = pose_point(pose, BEAM_LENGTH / 2 + half_length(vehicle) - 1.2, 0);
    sprite_add(&frame->sprites,
               material_additive(colour_faded(colour_hex(0xfff0c8), 0.2 * strength)),
               frame_point(frame, centre,
                           car_plane_height(&vehicle->car, centre) +
                               vehicle->wheel_ground.heights[WHEEL_FRONT_LEFT] + 0.05),
               along_ground(vehicle, vec2_scale(vec2_right(ahead), BEAM_WIDTH / 2)),
               along_ground(vehicle, vec2_scale(ahead, BEAM_LENGTH / 2)));
}

// No one hull fits a figure, so each of its strokes casts a shadow.
static void draw_figure_shadow(Frame *frame, const Vehicle *vehicle, bool sunlit)
{
    Figure figure = vehicle_figure(vehicle);
    FigureSketch sketch =
        figure_sketch(&figure, vehicle_chassis_matrix(frame, vehicle), v3(0, 1, 0));
    for (int i = 0; i < sketch.count; i++)
        capsule_shadow_draw(frame, sketch.strokes[i].ends, sketch.strokes[i].radius, sunlit);
}

static void draw_shadow(Frame *frame, const Vehicle *vehicle, VehicleLod lod, bool sunlit)
{
    if (vehicle_is_vulnerable(vehicle->body)) {
        draw_figure_shadow(frame, vehicle, sunlit);
        return;
    }
    static const int SIDES[] = {[LOD_NEAR] = 24, [LOD_MIDDLE] = 12, [LOD_FAR] = 4};
    ShadowHull hull = {
        .pose = vehicle->car.pose,
        .slope = vehicle->car.airborne ? vehicle->car.ground_slope : vehicle->car.slope,
        .points = VEHICLES[vehicle->body].model.hull,
        .point_count = VEHICLE_HULL_POINTS,
        .scale = vehicle_stretch(vehicle),
    };
    for (Wheel wheel = 0; wheel < WHEEL_COUNT; wheel++)
        hull.ground = fmax(hull.ground, vehicle->wheel_ground.heights[wheel]);
    hull.ground += vehicle->car.y - vehicle->car.air_gap;
    hull.ground += fmin(vehicle->car.air_gap, 1) * FLYING_SHADOW_LIFT;
    car_shadow_draw(frame, &hull, SIDES[lod], sunlit);
}

// A hidden car is still drawn if its head lamps, or from nearby its shadow, may reach into view.
static bool can_see(const Frustum *frustum, const Horizon *horizon, const Vehicle *vehicle,
                    double distance)
{
    double height = VEHICLES[vehicle->body].car.height;
    double reach = frustum->frame->daylight.night ? BEAM_LENGTH + half_length(vehicle)
                   : distance < MIDDLE_RANGE      ? shadow_reach(vehicle)
                                                  : half_length(vehicle);
    if (vehicle->activity.fallen > 0)
        reach += fall_reach(vehicle->body, vehicle->activity.fall_bearing);
    Aabb box = aabb_around(vehicle->car.pose.position, reach);
    return is_box_visible(frustum, horizon,
                          (CullBounds){box, vehicle->car.y + height, vehicle->car.y - reach});
}

void vehicle_list_draw(const DrawContext *context, VehicleList vehicles, const Horizon *horizon,
                       bool in_shadow_map)
{
    Frame *frame = context->frame;
    Frustum frustum = frustum_of(frame);
    double zoom = frame_is_overhead(frame) ? 1 : NORMAL_LENS / frame->viewpoint.field_of_view;
    double detail = fmax(fmax(vehicles.detail_scale, zoom), 1);
    for (size_t i = 0; i < vehicles.count; i++) {
        const Vehicle *vehicle = &vehicles.items[i];
        Vec2 position = vehicle->car.pose.position;
        double distance = frustum_apparent_distance(frame, position, vehicle->car.y) /
                          QUALITIES[frame->quality].detail;
        if (i > 0 && (distance > DRAW_RANGE || !can_see(&frustum, horizon, vehicle, distance)))
            continue;
        VehicleLod lod =
            i == 0 && distance < BLOB_SHADOW_RANGE ? LOD_NEAR : lod_at(vehicle, distance / detail);
        vehicle_draw(context, vehicle, lod);
        if (i == 0 || distance < BLOB_SHADOW_RANGE * detail)
            draw_shadow(frame, vehicle, lod, !frame->daylight.night && !in_shadow_map);
        if (frame->daylight.night && !vehicle->is_parked && lights_the_road(vehicle) &&
            vehicle != lamp_bearer(vehicles))
            draw_beam(frame, vehicle);
    }
}

void vehicle_list_cast_shadows(const DrawContext *context, VehicleList vehicles,
                               const LightMap *map)
{
    Aabb area = aabb_around(map->centre, map->side / 2);
    for (size_t i = 0; i < vehicles.count; i++)
        if (i == 0 || aabb_distance(area, vehicles.items[i].car.pose.position) <
                          shadow_reach(&vehicles.items[i]) + SHADOW_REACH * vehicles.items[i].car.y)
            vehicle_draw(context, &vehicles.items[i], i == 0 ? LOD_NEAR : LOD_MIDDLE);
}
