#include "screens/driving.h"

#define ORBIT_PER_PIXEL 0.004 // radians

CarControls driving_car_controls(const Input *input)
{
    return (CarControls){
        .throttle = input_axis(input, ACTION_BACK, ACTION_FORWARD),
        .steering = input_axis(input, ACTION_LEFT, ACTION_RIGHT),
        .boost = input_held(input, ACTION_BOOST),
        .handbrake = input_held(input, ACTION_HANDBRAKE),
    };
}

CameraControls driving_camera_controls(const Input *input, const Shell *shell)
{
    double orbit = shell->cursor_captured ? ORBIT_PER_PIXEL : 0;
    return (CameraControls){
        .orbit_right = input->motion.x * orbit,
        .orbit_up = input->motion.y * orbit,
        .distance = input_axis(input, ACTION_NEARER, ACTION_FURTHER),
        .angle = input_axis(input, ACTION_ANGLE_DOWN, ACTION_ANGLE_UP),
        .switch_mode = input_pressed(input, ACTION_CAMERA_MODE),
        .reset_distance = input_pressed(input, ACTION_DISTANCE_RESET),
    };
}

json_t *driving_describe_camera(const Camera *camera)
{
    Viewpoint eye = camera_viewpoint(camera, 1);
    return json_pack("{s:s, s:f, s:f, s:f, s:f}", "mode", camera_mode_name(camera->mode),
                     "distance", camera->distance, "x", eye.pose.position.x, "y", eye.height, "z",
                     eye.pose.position.z);
}

// From 0 up to 360, even after rounding for print.
static double compass_bearing(double heading)
{
    double thousandths = round(degrees(remainder(heading, TAU)) * 1000);
    return fmod(thousandths + 360000, 360000) / 1000;
}

json_t *driving_describe_car(const char *name, const Car *car, const CarSpec *spec)
{
    return json_pack("{s:s, s:f, s:f, s:f, s:f, s:f, s:f, s:b}", "name", name, "x",
                     car->pose.position.x, "z", car->pose.position.z, "heading",
                     compass_bearing(car->pose.heading), "speed", car_speed(car), "length",
                     spec->length, "width", spec->width, "off_road", car->off_road);
}
