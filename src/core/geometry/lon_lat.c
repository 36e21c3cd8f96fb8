#include "core/geometry/lon_lat.h"

#include "core/error.h"

#define EQUATORIAL_RADIUS 6378137.0 // metres
#define ECCENTRICITY_SQUARED 6.69437999014e-3

// Metres from the Earth's axis, and north of the plane of the equator.
typedef struct {
    double radius, height;
} Parallel;

static Parallel parallel_at(double latitude)
{
    double sine = sin(latitude);
    double normal = EQUATORIAL_RADIUS / sqrt(1 - ECCENTRICITY_SQUARED * sine * sine);
    return (Parallel){normal * cos(latitude), normal * (1 - ECCENTRICITY_SQUARED) * sine};
}

bool lon_lat_check(LonLat point, GError **error)
{
    // Some maps count longitude from 0 to 360.
    if (point.longitude >= -180 && point.longitude <= 360 && fabs(point.latitude) <= 90)
        return true;
    return error_set(error, ERROR_FAILURE,
                     "%.9g, %.9g is not a longitude and a latitude, in degrees and in that order",
                     point.longitude, point.latitude);
}

Vec2 lon_lat_project(LonLat origin, LonLat point)
{
    double latitude = radians(origin.latitude), turn = radians(point.longitude - origin.longitude);
    Parallel from = parallel_at(latitude), to = parallel_at(radians(point.latitude));
    double east = to.radius * sin(turn);
    double outwards = to.radius * cos(turn) - from.radius, upwards = to.height - from.height;
    double north = upwards * cos(latitude) - outwards * sin(latitude);
    return vec2_scale(vec2_unit((Vec2){east, -north}), hypot(east, hypot(outwards, upwards)));
}
