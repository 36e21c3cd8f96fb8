#include "world/osm/file/limits.h"

#include "core/error.h"

#define MAX_SIDE 100e3 // metres, so that a thin strip cannot go round the Earth
#define MIN_SIDE 1.0

LonLat osm_bounds_centre(LonLatBox bounds)
{
    return (LonLat){remainder((bounds.min.longitude + bounds.max.longitude) / 2, 360),
                    (bounds.min.latitude + bounds.max.latitude) / 2};
}

Aabb osm_bounds_project(LonLatBox bounds)
{
    LonLat centre = osm_bounds_centre(bounds);
    LonLat east = {bounds.max.longitude, centre.latitude};
    LonLat north = {centre.longitude, bounds.max.latitude};
    Vec2 half = {fmax(vec2_length(lon_lat_project(centre, east)), MIN_SIDE / 2),
                 fmax(vec2_length(lon_lat_project(centre, north)), MIN_SIDE / 2)};
    return (Aabb){vec2_scale(half, -1), half};
}

bool osm_bounds_check(LonLatBox bounds, GError **error)
{
    Vec2 size = aabb_size(osm_bounds_project(bounds));
    if (size.x * size.z > OSM_MAX_AREA)
        return error_set(error, ERROR_FAILURE,
                         "the area is %.0f km², larger than the limit of %.0f km²: " OSM_REMEDY_CUT,
                         ceil(size.x * size.z / 1e6), OSM_MAX_AREA / 1e6);
    if (fmax(size.x, size.z) > MAX_SIDE)
        return error_set(error, ERROR_FAILURE,
                         "the area is %.0f km long, longer than the limit of %.0f km: %s",
                         ceil(fmax(size.x, size.z) / 1000), MAX_SIDE / 1000, OSM_REMEDY_CUT);
    return true;
}
