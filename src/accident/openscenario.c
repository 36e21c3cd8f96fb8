// OpenSCENARIO's x runs east and its y north. Headings run anticlockwise from east, and a vehicle's
// position is that of the middle of its rear axle.
#include "accident/openscenario.h"

#include "accident/scene_report.h"
#include "core/list.h"
#include "core/xml/xml.h"

#define SAMPLES_A_SECOND 100
#define FINAL_HOLD 1.0 // seconds; a player lets a car roll on unless its last vertex is repeated
#define SOLID_MASS 1e6 // kg, of what never moves

// How far the polyline may stray from a sample.
static const struct {
    double metres, radians;
} TOLERANCE = {.metres = 0.01, .radians = 0.005};

// Generous, so that no player holds a vehicle back from its trajectory.
static const struct {
    double acceleration; // m/s², either way
    double steering;     // radians
} LIMITS = {.acceleration = 100, .steering = 0.6};

typedef struct {
    double time;
    Pose pose; // its heading never jumps by a whole turn
} Sample;

// A road user, or something fixed that one hits.
typedef struct {
    char *name;
    const SceneCar *car; // or NULL
    const Solid *solid;
    Vec2 size;       // x is its length, and z its width
    double height;   // metres
    double origin;   // metres from its middle back to the point that its position gives
    double speed;    // m/s at the start
    Sample *samples; // a list; just one, if it is fixed
} Entity;

// ---- Entities

static bool is_taken(const Entity *entities, const char *name)
{
    list_each (entity, entities)
        if (strcmp(entity->name, name) == 0)
            return true;
    return false;
}

// A value that starts with a dollar sign names a parameter, so that sign becomes its wide form. The
// caller frees it.
static char *literal(const char *text)
{
    return *text == '$' ? g_strconcat("＄", text + 1, NULL) : g_strdup(text);
}

static char *unique_name(const Entity *entities, const char *wanted)
{
    g_autofree char *stem = literal(wanted);
    char *name = g_strdup(stem);
    for (int number = 2; is_taken(entities, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s %d", stem, number);
    }
    return name;
}

// Appends the samples after `first`, up to `last`, that a polyline needs (Douglas and Peucker).
static void keep_needed(const Sample *first, const Sample *last, Sample **kept)
{
    const Sample *worst = NULL;
    double worst_error = 1;
    for (const Sample *sample = first + 1; sample < last; sample++) {
        Pose between = pose_lerp(first->pose, last->pose,
                                 (sample->time - first->time) / (last->time - first->time));
        double error =
            fmax(vec2_distance(between.position, sample->pose.position) / TOLERANCE.metres,
                 fabs(between.heading - sample->pose.heading) / TOLERANCE.radians);
        if (error > worst_error) {
            worst = sample;
            worst_error = error;
        }
    }
    if (worst) {
        keep_needed(first, worst, kept);
        keep_needed(worst, last, kept);
    } else {
        arrput(*kept, *last);
    }
}

static Sample sample_at(const Playback *playback, int car, double origin, double time,
                        double last_heading)
{
    Pose pose = playback_car(playback, car, time).kinematics.pose;
    return (Sample){
        time,
        {pose_point(pose, -origin, 0), last_heading + angle_between(last_heading, pose.heading)}};
}

// A second at a time, which bounds the work of thinning. Returns a list.
static Sample *sample_path(const Playback *playback, int car, double origin)
{
    Sample *kept = NULL;
    arrput(kept, sample_at(playback, car, origin, 0, 0));
    for (int start = 0; start < playback_rest_time(playback, car); start++) {
        Sample second[SAMPLES_A_SECOND + 1] = {arrlast(kept)};
        for (int i = 1; i <= SAMPLES_A_SECOND; i++)
            second[i] = sample_at(playback, car, origin, start + (double)i / SAMPLES_A_SECOND,
                                  second[i - 1].pose.heading);
        keep_needed(second, second + SAMPLES_A_SECOND, &kept);
    }
    Sample rest = {fmax(arrlast(kept).time, playback->duration) + FINAL_HOLD, arrlast(kept).pose};
    arrput(kept, rest);
    return kept;
}

// Metres, scaled to the car's own length: between the axles, and from the middle to the rear one.
static double wheelbase(const SceneCar *car)
{
    const CarSpec *spec = &VEHICLES[car->body].car;
    return spec->wheelbase * car->length / spec->length;
}

static double rear_axle(const SceneCar *car)
{
    const VehicleModel *model = &VEHICLES[car->body].model;
    double both = model->front_axle + model->rear_axle;
    return wheelbase(car) * (both > 0 ? model->rear_axle / both : 0.5);
}

static Entity car_entity(const Scene *scene, const Playback *playback, int index)
{
    const SceneCar *car = &scene->cars[index];
    Kinematics start = playback_car(playback, index, 0).kinematics;
    double origin = vehicle_is_on_foot(car->body) ? 0 : rear_axle(car);
    return (Entity){.car = car,
                    .size = {car->length, car->width},
                    .height = VEHICLES[car->body].car.height,
                    .origin = origin,
                    .speed = vec2_dot(start.velocity, vec2_from_heading(start.pose.heading)),
                    .samples = sample_path(playback, index, origin)};
}

// A solid is exported as its bounding box, aligned with its first wall.
static Entity solid_entity(const Solid *solid)
{
    ConvexPolygon outline = solid_footprint(solid);
    Vec2 start = outline.corners[0], along = vec2_unit(vec2_sub(outline.corners[1], start));
    Aabb box = AABB_EMPTY;
    for (int i = 0; i < outline.count; i++) {
        Vec2 offset = vec2_sub(outline.corners[i], start);
        box = aabb_union(
            box, aabb_around((Vec2){vec2_dot(offset, along), vec2_cross(along, offset)}, 0));
    }
    Pose pose = {start, vec2_heading(along)};
    pose.position = pose_point(pose, aabb_centre(box).x, aabb_centre(box).z);
    Entity entity = {.solid = solid, .size = aabb_size(box), .height = solid->height};
    arrput(entity.samples, (Sample){.pose = pose});
    return entity;
}

static bool is_struck(const Solid *solid, const Playback *playback)
{
    const double reach = 0.5; // metres
    list_each (hit, playback->collisions)
        if (hit->cars[1] == STRUCK_SOLID &&
            vec2_within(solid_nearest(solid, hit->point), hit->point, reach))
            return true;
    return false;
}

// Returns a list.
static Entity *entities_of(const Scene *scene, const Playback *playback)
{
    Entity *entities = NULL;
    for (int car = 0; car < arrlen(scene->cars); car++) {
        Entity entity = car_entity(scene, playback, car);
        entity.name = unique_name(entities, scene->cars[car].name);
        arrput(entities, entity);
    }
    list_each (solid, scene->buildings) {
        if (!is_struck(solid, playback))
            continue;
        Entity entity = solid_entity(solid);
        entity.name = unique_name(entities, SOLID_NAMES[solid->kind]);
        arrput(entities, entity);
    }
    return entities;
}

// ---- XML

// Begins an element, with pairs of an attribute and its text.
#define BEGIN(xml, name, ...) begin_with(xml, name, (const char *const[]){__VA_ARGS__, NULL})

static void begin_with(XmlWriter *xml, const char *name, const char *const *pairs)
{
    xml_begin(xml, name);
    for (; *pairs; pairs += 2)
        xml_put_string(xml, pairs[0], pairs[1]);
}

static void end(XmlWriter *xml, int elements)
{
    for (int i = 0; i < elements; i++)
        xml_end(xml);
}

static void put_empty(XmlWriter *xml, const char *name)
{
    xml_begin(xml, name);
    xml_end(xml);
}

static void put_number(XmlWriter *xml, const char *key, double value)
{
    xml_put_number(xml, key, scene_report_round(value, 4));
}

static void put_position(XmlWriter *xml, Pose pose)
{
    xml_begin(xml, "Position");
    xml_begin(xml, "WorldPosition");
    put_number(xml, "x", pose.position.x);
    put_number(xml, "y", -pose.position.z);
    put_number(xml, "z", 0);
    put_number(xml, "h", TAU / 4 - pose.heading);
    end(xml, 2);
}

static void put_bounding_box(XmlWriter *xml, const Entity *entity)
{
    xml_begin(xml, "BoundingBox");
    xml_begin(xml, "Center");
    put_number(xml, "x", entity->origin);
    put_number(xml, "y", 0);
    put_number(xml, "z", entity->height / 2);
    xml_end(xml);
    xml_begin(xml, "Dimensions");
    put_number(xml, "width", entity->size.z);
    put_number(xml, "length", entity->size.x);
    put_number(xml, "height", entity->height);
    end(xml, 2);
}

static void put_axle(XmlWriter *xml, const SceneCar *car, bool front)
{
    const VehicleSpec *spec = &VEHICLES[car->body];
    double track = 2 * spec->model.half_track * car->width / spec->car.width;
    xml_begin(xml, front ? "FrontAxle" : "RearAxle");
    put_number(xml, "maxSteering", front ? LIMITS.steering : 0);
    put_number(xml, "wheelDiameter", 2 * spec->car.wheel_radius);
    put_number(xml, "trackWidth", vehicle_is_vulnerable(car->body) ? 0 : track);
    put_number(xml, "positionX", front ? wheelbase(car) : 0);
    put_number(xml, "positionZ", spec->car.wheel_radius);
    xml_end(xml);
}

static void put_running_gear(XmlWriter *xml, const SceneCar *car)
{
    xml_begin(xml, "Performance");
    put_number(xml, "maxSpeed", SCENE_MAX_SPEED);
    put_number(xml, "maxAcceleration", LIMITS.acceleration);
    put_number(xml, "maxDeceleration", LIMITS.acceleration);
    xml_end(xml);
    xml_begin(xml, "Axles");
    put_axle(xml, car, true);
    put_axle(xml, car, false);
    xml_end(xml);
}

static const char *vehicle_category(VehicleKind kind)
{
    static const char *const CATEGORIES[VEHICLE_KIND_COUNT] = {
        [VEHICLE_VAN] = "van",         [VEHICLE_BUS] = "bus",
        [VEHICLE_LORRY] = "truck",     [VEHICLE_TRACTOR] = "truck",
        [VEHICLE_BICYCLE] = "bicycle", [VEHICLE_MOTORCYCLE] = "motorbike"};
    return CATEGORIES[kind] ? CATEGORIES[kind] : "car";
}

static const char *solid_category(SolidKind kind)
{
    static const char *const CATEGORIES[SOLID_KIND_COUNT] = {
        [SOLID_BUILDING] = "building", [SOLID_BUILDING_PART] = "building",
        [SOLID_TREE] = "tree",         [SOLID_LAMP] = "streetLamp",
        [SOLID_SIGNAL] = "pole",       [SOLID_SIGN] = "pole",
        [SOLID_PARAPET] = "barrier"};
    return CATEGORIES[kind] ? CATEGORIES[kind] : "obstacle";
}

static void put_entity(XmlWriter *xml, const Entity *entity)
{
    const SceneCar *car = entity->car;
    BEGIN(xml, "ScenarioObject", "name", entity->name);
    if (!car)
        BEGIN(xml, "MiscObject", "name", SOLID_NAMES[entity->solid->kind], "miscObjectCategory",
              solid_category(entity->solid->kind));
    else if (vehicle_is_on_foot(car->body))
        BEGIN(xml, "Pedestrian", "name", VEHICLES[car->body].name, "pedestrianCategory",
              "pedestrian");
    else
        BEGIN(xml, "Vehicle", "name", VEHICLES[car->body].name, "vehicleCategory",
              vehicle_category(car->body));
    put_number(xml, "mass", car ? car->mass : SOLID_MASS);
    put_bounding_box(xml, entity);
    if (car && !vehicle_is_on_foot(car->body))
        put_running_gear(xml, car);
    put_empty(xml, "Properties");
    end(xml, 2);
}

// The standard has only a factor, which is 1 on a dry road.
static void put_road_condition(XmlWriter *xml, RoadSurface surface)
{
    xml_begin(xml, "GlobalAction");
    xml_begin(xml, "EnvironmentAction");
    BEGIN(xml, "Environment", "name", ROAD_SURFACE_TITLES[surface]);
    xml_begin(xml, "RoadCondition");
    if (surface == ROAD_DRY || surface == ROAD_WET) // it has no word for snow or ice
        xml_put_string(xml, "wetness", surface == ROAD_WET ? "wetWithPuddles" : "dry");
    put_number(xml, "frictionScaleFactor", road_friction(surface) / road_friction(ROAD_DRY));
    xml_begin(xml, "Properties");
    BEGIN(xml, "Property", "name", "friction");
    put_number(xml, "value", road_friction(surface));
    end(xml, 6);
}

static void put_start(XmlWriter *xml, const Entity *entity)
{
    BEGIN(xml, "Private", "entityRef", entity->name);
    xml_begin(xml, "PrivateAction");
    xml_begin(xml, "TeleportAction");
    put_position(xml, entity->samples[0].pose);
    end(xml, 2);
    if (entity->car) {
        xml_begin(xml, "PrivateAction");
        xml_begin(xml, "LongitudinalAction");
        xml_begin(xml, "SpeedAction");
        BEGIN(xml, "SpeedActionDynamics", "dynamicsShape", "step", "dynamicsDimension", "time",
              "value", "0");
        xml_end(xml);
        xml_begin(xml, "SpeedActionTarget");
        xml_begin(xml, "AbsoluteTargetSpeed");
        put_number(xml, "value", entity->speed);
        end(xml, 5);
    }
    xml_end(xml);
}

static void put_trigger(XmlWriter *xml, const char *name, double time)
{
    xml_begin(xml, name);
    xml_begin(xml, "ConditionGroup");
    BEGIN(xml, "Condition", "name", name, "delay", "0", "conditionEdge", "none");
    xml_begin(xml, "ByValueCondition");
    BEGIN(xml, "SimulationTimeCondition", "rule", "greaterOrEqual");
    put_number(xml, "value", time);
    end(xml, 5);
}

static void put_trajectory(XmlWriter *xml, const char *name, const Sample *samples)
{
    xml_begin(xml, "FollowTrajectoryAction");
    xml_begin(xml, "TrajectoryRef");
    BEGIN(xml, "Trajectory", "name", name, "closed", "false");
    xml_begin(xml, "Shape");
    xml_begin(xml, "Polyline");
    list_each (sample, samples) {
        xml_begin(xml, "Vertex");
        put_number(xml, "time", sample->time);
        put_position(xml, sample->pose);
        xml_end(xml);
    }
    end(xml, 4);
    xml_begin(xml, "TimeReference");
    BEGIN(xml, "Timing", "domainAbsoluteRelative", "absolute", "scale", "1", "offset", "0");
    end(xml, 2);
    BEGIN(xml, "TrajectoryFollowingMode", "followingMode", "position");
    end(xml, 2);
}

static void put_manoeuvre(XmlWriter *xml, const Entity *entity, int number)
{
    g_autofree char *name = g_strdup_printf("Path %d", number);
    BEGIN(xml, "ManeuverGroup", "name", name, "maximumExecutionCount", "1");
    BEGIN(xml, "Actors", "selectTriggeringEntities", "false");
    BEGIN(xml, "EntityRef", "entityRef", entity->name);
    end(xml, 2);
    BEGIN(xml, "Maneuver", "name", name);
    BEGIN(xml, "Event", "name", name, "priority", "override");
    BEGIN(xml, "Action", "name", name);
    xml_begin(xml, "PrivateAction");
    xml_begin(xml, "RoutingAction");
    put_trajectory(xml, name, entity->samples);
    end(xml, 3);
    put_trigger(xml, "StartTrigger", 0);
    end(xml, 3);
}

static void put_storyboard(XmlWriter *xml, const Scene *scene, const Entity *entities,
                           double duration)
{
    xml_begin(xml, "Storyboard");
    xml_begin(xml, "Init");
    xml_begin(xml, "Actions");
    put_road_condition(xml, scene->surface);
    list_each (entity, entities)
        put_start(xml, entity);
    end(xml, 2);
    if (arrlen(scene->cars) > 0) {
        BEGIN(xml, "Story", "name", "Scene");
        BEGIN(xml, "Act", "name", "Playback");
        list_each (entity, entities)
            if (entity->car)
                put_manoeuvre(xml, entity, (int)(entity - entities) + 1);
        put_trigger(xml, "StartTrigger", 0);
        end(xml, 2);
    }
    put_trigger(xml, "StopTrigger", duration + FINAL_HOLD);
    xml_end(xml);
}

static void put_header(XmlWriter *xml, const Scene *scene)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *date = g_date_time_format(now, "%Y-%m-%dT%H:%M:%SZ");
    g_autofree char *title = literal(scene->title);
    BEGIN(xml, "FileHeader", "revMajor", "1", "revMinor", "2", "date", date, "description", title,
          "author", "Warren");
    if (scene->credit) {
        g_autofree char *credit = literal(scene->credit);
        BEGIN(xml, "License", "name", credit);
        xml_end(xml);
    }
    xml_end(xml);
}

GBytes *scene_to_openscenario(const Scene *scene, const Playback *playback)
{
    Entity *entities = entities_of(scene, playback);
    XmlWriter *xml = xml_writer_new("OpenSCENARIO", XML_NO_VERSION);
    put_header(xml, scene);
    put_empty(xml, "CatalogLocations");
    put_empty(xml, "RoadNetwork");
    xml_begin(xml, "Entities");
    list_each (entity, entities)
        put_entity(xml, entity);
    xml_end(xml);
    put_storyboard(xml, scene, entities, playback->duration);
    list_each (entity, entities) {
        g_free(entity->name);
        arrfree(entity->samples);
    }
    arrfree(entities);
    return xml_writer_finish(xml);
}
