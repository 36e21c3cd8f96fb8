#include "camera/camera.h"

const CameraSettings CAMERA_SETTINGS_DEFAULT = {
    .field_of_view = 55 * M_PI / 180, .shake = 1, .speed_effects = true};

static const struct {
    double normal, far_out, min, max; // metres
    double rate;                      // natural logarithm of the growth a second, while held
    double spare; // metres that `camera_query_box` adds for the margin and a tick's growth
} DISTANCE = {.normal = 7.5, .far_out = 60, .min = 4, .max = 80, .rate = 1.1, .spare = 4};

static const struct {
    double normal, min, max; // radians above the car
    double rate;             // radians a second, while held
    double max_lifted;       // radians, to see over a vehicle
    double far_out;          // radians added when far out and locked, to see over the roofs
} ANGLE = {.normal = 0.21, .min = 0.02, .max = 1.45, .rate = 0.8, .max_lifted = 1, .far_out = 0.35};

static const struct {
    double heading, elevation, zoom, lift, drop; // seconds
} LAG = {.heading = 0.2, .elevation = 0.15, .zoom = 0.5, .lift = 0.12, .drop = 0.6};

static const double DRIFT_SHARE = 0.5; // of a drift's angle, by which the camera turns

// It rises early and smoothly over the terrain, so that it seldom meets the hard limit.
static const struct {
    double wanted, least; // metres at the eye
    double growth;        // more that is wanted for each metre of boom
    double look_up;       // share of the field of view by which it then looks up, to see ahead
    double risen;         // radians of rise at which it looks up fully
} CLEARANCE = {.wanted = 1.3, .least = 0.7, .growth = 0.06, .look_up = 0.17, .risen = 0.4};

static const struct {
    double widening; // share added to the field of view
    double speed;    // m/s at which all of it is added
    double drop;     // share of its usual angle by which it sinks then
} ZOOM = {.widening = 0.2, .speed = 58, .drop = 0.36};

// It stands further off a vehicle that is larger than the coupe.
static const struct {
    double back, up; // for each metre of length and of height
} LARGE = {.back = 1.3, .up = 0.75};

static const struct {
    double widening; // of the field of view
    double dip;      // radians
    double sway;     // share of the body's pitch and heave that it follows
} BONNET = {.widening = 1.12, .dip = 0.04, .sway = 0.4};

static const CarSpec *spec_of(const Camera *camera)
{
    return &VEHICLES[camera->settings.vehicle].car;
}

// Metres.
static double boom_length(const Camera *camera)
{
    return camera->distance +
           LARGE.back * fmax(0, spec_of(camera)->length - VEHICLES[VEHICLE_COUPE].car.length);
}

// How far speed has changed the view, from 0 to 1.
static double rush(const Camera *camera)
{
    return camera->settings.speed_effects * camera->zoom;
}

static double locked_elevation(const Camera *camera)
{
    double out = smoothstep(DISTANCE.normal, DISTANCE.far_out, camera->distance);
    return fmin(camera->angle + ANGLE.far_out * out, ANGLE.max) -
           ZOOM.drop * fmin(camera->angle, ANGLE.normal) * rush(camera);
}

static double zoom_for(const Car *car)
{
    return smoothstep(0, ZOOM.speed, car_speed(car));
}

// The point on the car from which the boom hangs.
static EyePoint anchor(const Camera *camera, const Car *car)
{
    double taller = spec_of(camera)->height - VEHICLES[VEHICLE_COUPE].car.height;
    return (EyePoint){car->pose.position,
                      hill_follow_height(&camera->hills, car) + LARGE.up * taller};
}

// Scaled by the player's setting.
static ShakeOffset shake_at(const Camera *camera, const Car *car, double distance)
{
    ShakeOffset offset = shake_offset(&camera->shake, car, distance);
    return (ShakeOffset){offset.right * camera->settings.shake, offset.up * camera->settings.shake};
}

static BoomAim tilted_aim(const Camera *camera, const Car *car)
{
    BoomAim aim = camera->aim;
    double tilt = hill_follow_tilt(&camera->hills);
    aim.elevation += camera->clearing - tilt;
    if (camera->terrain.height_at) {
        BoomAim actual = {.heading = aim.heading, .length = fmax(aim.length, camera->boom.length)};
        aim.lowest = fmax(fmin(0, -tilt), boom_terrain_elevation(anchor(camera, car), actual,
                                                                 camera->terrain, CLEARANCE.least));
    }
    return aim;
}

static double clearing_needed(const Camera *camera, const Car *car)
{
    if (!camera->terrain.height_at)
        return 0;
    double clearance = CLEARANCE.wanted + CLEARANCE.growth * camera->aim.length;
    double elevation = tilted_aim(camera, car).elevation - camera->clearing;
    return fmax(
        0, boom_terrain_elevation(anchor(camera, car), camera->aim, camera->terrain, clearance) -
               elevation);
}

static Viewpoint above_terrain(const Camera *camera, Viewpoint view)
{
    if (camera->terrain.height_at)
        view.height = fmax(view.height, eye_floor(camera->terrain, view.pose.position));
    return view;
}

// Where a bridge meets the ground, the terrain may lift the eye into its deck.
static Viewpoint out_of_decks(Viewpoint view, Solids nearby)
{
    Vec2 eye = view.pose.position;
    for (size_t i = 0; i < nearby.count; i++) {
        const Solid *deck = &nearby.items[i];
        double top = deck->base + deck->height + EYE_RADIUS;
        if (deck->kind == SOLID_PARAPET && view.height > deck->base && view.height < top &&
            solid_blocks_view(deck) && vec2_distance(solid_nearest(deck, eye), eye) == 0)
            view.height = top;
    }
    return view;
}

static double field_of_view(const Camera *camera)
{
    return camera->settings.field_of_view *
           (1 + ZOOM.widening * rush(camera) * camera->settings.shake);
}

static Viewpoint bonnet_viewpoint(const Camera *camera, const Car *car)
{
    vec3s mount = VEHICLES[camera->settings.vehicle].model.bonnet;
    Vec2 position = pose_point(car->pose, -mount.z, 0);
    ShakeOffset shake = shake_at(camera, car, DISTANCE.normal);
    double sway = BONNET.sway * fmin(camera->settings.shake, 1);
    return (Viewpoint){.pose = {position, car->pose.heading + shake.right},
                       .height =
                           car_plane_height(car, position) + mount.y + sway * car->heave.offset,
                       .pitch = atan(vec2_dot(car->slope, vec2_from_heading(car->pose.heading))) -
                                BONNET.dip + sway * car->pitch.angle + shake.up,
                       .field_of_view = BONNET.widening * field_of_view(camera)};
}

static FilmSet film_set(const Camera *camera, const Car *car, Solids nearby)
{
    return (FilmSet){car, spec_of(camera), camera->terrain, nearby};
}

static Viewpoint chase_viewpoint(const Camera *camera, const Car *car, BoomAim aim)
{
    Viewpoint view = boom_viewpoint(camera->boom, anchor(camera, car), aim, field_of_view(camera));
    view.pitch -= camera->hills.tail_drop / fmax(camera->boom.length, DISTANCE.normal);
    // A boom that has risen for a wall looks up already.
    view.pitch += view.field_of_view * CLEARANCE.look_up *
                  smoothstep(0, CLEARANCE.risen, camera->clearing) *
                  smoothstep(CLEARANCE.risen, 0, camera->boom.rise);
    return above_terrain(camera, view);
}

static Viewpoint viewpoint_from_above(const Camera *camera, const Car *car)
{
    OverheadShot shot = {
        .position = car->pose.position,
        .ground = camera->hills.height,
        .distance = camera->distance / DISTANCE.normal,
        .widening = camera->settings.field_of_view / CAMERA_SETTINGS_DEFAULT.field_of_view,
        .shake = shake_at(camera, car, camera->distance),
    };
    return overhead_viewpoint(&camera->overhead, shot);
}

Camera camera_new(CameraSettings settings, const Car *car)
{
    Camera camera = {
        .settings = settings,
        .mode = CAMERA_LOCKED,
        .distance = DISTANCE.normal,
        .angle = ANGLE.normal,
    };
    camera_snap(&camera, car, (Solids){0});
    return camera;
}

void camera_set_settings(Camera *camera, CameraSettings settings)
{
    double widening = settings.field_of_view / camera->settings.field_of_view;
    camera->previous.field_of_view *= widening;
    camera->current.field_of_view *= widening;
    camera->settings = settings;
}

Aabb camera_query_box(const Camera *camera, const Car *car)
{
    double length = fmax(boom_length(camera), camera->boom.length);
    // From the bonnet, the next key starts the cinematic camera.
    if (camera->mode == CAMERA_BONNET || camera->mode == CAMERA_CINEMATIC)
        length = fmax(length, camera->mode == CAMERA_BONNET ? DISTANCE.normal * 3 : DIRECTOR_REACH);
    return aabb_around(car->pose.position, length + DISTANCE.spare);
}

void camera_snap(Camera *camera, const Car *car, Solids nearby)
{
    if (camera->mode == CAMERA_FLY_IN)
        camera->mode = CAMERA_LOCKED;
    camera->zoom = zoom_for(car);
    camera->aim = (BoomAim){
        .heading = car->pose.heading,
        .elevation = locked_elevation(camera),
        .length = boom_length(camera),
    };
    camera->hills = hill_follow_settled(car, camera->terrain, camera->aim.heading);
    camera->clearing = clearing_needed(camera, car);
    camera->boom = boom_settled(anchor(camera, car), tilted_aim(camera, car), nearby);
    camera->lift = 0;
    camera->shake = (Shake){.time = camera->shake.time};
    overhead_snap(&camera->overhead, car);
    if (camera->mode == CAMERA_CINEMATIC)
        director_cut(&camera->director, film_set(camera, car, nearby), SHOT_CRANE, 0);
    camera->previous = camera->current =
        camera->mode == CAMERA_OVERHEAD    ? viewpoint_from_above(camera, car)
        : camera->mode == CAMERA_BONNET    ? bonnet_viewpoint(camera, car)
        : camera->mode == CAMERA_CINEMATIC ? camera->director.view
                                           : chase_viewpoint(camera, car, tilted_aim(camera, car));
}

void camera_set_overhead(Camera *camera, bool overhead, const Car *car, Solids nearby)
{
    camera->mode = overhead ? CAMERA_OVERHEAD : CAMERA_LOCKED;
    camera_snap(camera, car, nearby);
}

Aabb camera_fly_in_query_box(const Camera *camera, FlyInShot shot, const Car *car)
{
    double reach = aabb_size(camera_query_box(camera, car)).x / 2;
    return aabb_grow(fly_in_bounds(shot, car->pose), reach);
}

void camera_fly_in(Camera *camera, FlyInShot shot, const Car *car, Solids corridor)
{
    if (camera->mode == CAMERA_BONNET || camera->mode == CAMERA_CINEMATIC)
        camera->mode = CAMERA_LOCKED;
    camera_snap(camera, car, corridor);
    if (!fly_in_can_land(camera->current, corridor))
        return;
    camera->mode = CAMERA_FLY_IN;
    fly_in_plan(&camera->fly_in, shot, camera->current, car->y, corridor, camera->terrain);
    camera->current = above_terrain(
        camera, fly_in_viewpoint(&camera->fly_in, camera->current, anchor(camera, car)));
    camera->previous = camera->current;
}

Aabb camera_opening_query_box(const Car *car)
{
    return aabb_around(car->pose.position, FLY_IN_APPROACH);
}

Pose camera_find_opening(const Camera *camera, const Car *car, Solids around)
{
    Camera landed = *camera;
    landed.mode = CAMERA_LOCKED;
    camera_snap(&landed, car, around);
    return fly_in_find_opening(landed.current, around);
}

void camera_reset_angle(Camera *camera)
{
    camera->angle = ANGLE.normal;
    camera->overhead.tilt = 0;
    if (camera->mode == CAMERA_FREE)
        camera->aim.elevation = ANGLE.normal;
}

void camera_avoid_vehicles(Camera *camera, const Car *car, Solids vehicles)
{
    double lift =
        boom_clear_elevation(anchor(camera, car), camera->aim, vehicles) - camera->aim.elevation;
    lift = fmin(lift, fmax(0, ANGLE.max_lifted - camera->aim.elevation));
    camera->lift = ease(camera->lift, lift, lift > camera->lift ? LAG.lift : LAG.drop);
}

static void apply_controls(Camera *camera, CameraControls controls)
{
    if (controls.switch_mode && camera->mode != CAMERA_OVERHEAD)
        camera->mode = camera->mode == CAMERA_FREE ? CAMERA_LOCKED : CAMERA_FREE;
    if (controls.next_view && camera->mode != CAMERA_OVERHEAD) {
        camera->mode = camera->mode == CAMERA_BONNET      ? CAMERA_CINEMATIC
                       : camera->mode == CAMERA_CINEMATIC ? CAMERA_LOCKED
                                                          : CAMERA_BONNET;
        camera->director = (Director){0};
    }
    if (controls.reset_view) {
        bool usual = camera->distance == DISTANCE.normal && camera->angle == ANGLE.normal &&
                     camera->overhead.tilt == 0;
        camera->distance = usual ? DISTANCE.far_out : DISTANCE.normal;
    }
    if (controls.reset_view || controls.reset_angle)
        camera_reset_angle(camera);
    double growth = exp(controls.distance * DISTANCE.rate * TICK);
    camera->distance = clamp(camera->distance * growth, DISTANCE.min, DISTANCE.max);
    camera->aim.length = boom_length(camera);

    double raise = controls.angle * ANGLE.rate * TICK;
    if (camera->mode == CAMERA_OVERHEAD) {
        overhead_tilt(&camera->overhead, -raise);
    } else if (camera->mode == CAMERA_FREE || controls.free_look) {
        BoomAim *aim = &camera->aim;
        aim->heading = remainder(aim->heading + controls.orbit_right, TAU);
        aim->elevation = clamp(aim->elevation + raise + controls.orbit_up, ANGLE.min, ANGLE.max);
    } else {
        camera->angle = clamp(camera->angle + raise, ANGLE.min, ANGLE.max);
    }
}

static void swing_behind(Camera *camera, const Car *car)
{
    BoomAim *aim = &camera->aim;
    // In a drift it looks more the way that the car travels, which shows the angle.
    double heading = car->pose.heading - DRIFT_SHARE * car->wheelspin * car_slip_angle(car) *
                                             smoothstep(5, 12, car_speed(car));
    aim->heading = heading + ease(angle_between(heading, aim->heading), 0, LAG.heading);
    aim->elevation = ease(aim->elevation, locked_elevation(camera), LAG.elevation);
}

// Shake is applied before the sweep, so that it cannot put the eye in a wall.
static BoomAim shaken_aim(const Camera *camera, const Car *car)
{
    ShakeOffset shake = shake_at(camera, car, camera->distance);
    BoomAim aim = tilted_aim(camera, car);
    aim.heading += shake.right;
    aim.elevation += camera->lift + shake.up;
    return aim;
}

void camera_step(Camera *camera, CameraControls controls, const Car *car, Impact impact,
                 Solids nearby)
{
    bool flying = camera->mode == CAMERA_FLY_IN;
    if (flying && controls.cancel_fly_in) {
        camera_snap(camera, car, nearby);
        return;
    }
    CameraMode before = camera->mode;
    if (!flying)
        apply_controls(camera, controls);
    if (flying || (camera->mode != CAMERA_FREE && !controls.free_look))
        swing_behind(camera, car);
    camera->zoom = ease(camera->zoom, zoom_for(car), LAG.zoom);
    hill_follow_step(&camera->hills, car, camera->terrain, camera->aim.heading);
    double clearing = clearing_needed(camera, car);
    camera->clearing =
        ease(camera->clearing, clearing, clearing > camera->clearing ? LAG.lift : LAG.drop);
    shake_step(&camera->shake, car, impact);
    if (camera->mode == CAMERA_OVERHEAD) {
        overhead_step(&camera->overhead, car);
        camera->previous = camera->current;
        camera->current = viewpoint_from_above(camera, car);
        return;
    }

    BoomAim aim = shaken_aim(camera, car);
    bool cut = boom_step(&camera->boom, anchor(camera, car), aim, nearby);
    Viewpoint view = out_of_decks(chase_viewpoint(camera, car, aim), nearby);
    if (flying && fly_in_step(&camera->fly_in, view))
        view = above_terrain(camera, fly_in_viewpoint(&camera->fly_in, view, anchor(camera, car)));
    else if (flying)
        camera->mode = CAMERA_LOCKED;
    cut |= camera->mode != before && (before >= CAMERA_OVERHEAD || camera->mode >= CAMERA_OVERHEAD);
    if (camera->mode == CAMERA_BONNET) {
        cut = before != CAMERA_BONNET;
        view = bonnet_viewpoint(camera, car);
    } else if (camera->mode == CAMERA_CINEMATIC) {
        cut = director_step(&camera->director, film_set(camera, car, nearby), TICK);
        view = camera->director.view;
    }
    camera->previous = cut ? view : camera->current;
    camera->current = view;
}

bool camera_shows_speed(const Camera *camera)
{
    return camera->settings.speed_effects &&
           (camera->mode == CAMERA_BONNET ||
            (camera->mode == CAMERA_LOCKED && camera->distance < 2 * DISTANCE.normal));
}

Viewpoint camera_viewpoint(const Camera *camera, double t)
{
    return above_terrain(camera, viewpoint_lerp(camera->previous, camera->current, t));
}

const char *camera_mode_name(CameraMode mode)
{
    static const char *const NAMES[] = {
        [CAMERA_FLY_IN] = "fly-in", [CAMERA_LOCKED] = "locked",
        [CAMERA_FREE] = "free",     [CAMERA_OVERHEAD] = "overhead",
        [CAMERA_BONNET] = "bonnet", [CAMERA_CINEMATIC] = "cinematic",
    };
    return NAMES[mode];
}
