#include "view/streets/streets.h"

#include <glib.h>

#include "core/list.h"

void streets_end_part(StreetMesh *streets, Aabb bounds)
{
    Span last = streets->parts ? arrlast(streets->parts).span : (Span){0};
    StreetPart part = {
        {bounds}, mesh_span_from(&streets->mesh, last.first + last.count), .range = INFINITY};
    arrput(streets->parts, part);
}

void streets_free(StreetMesh *streets)
{
    mesh_free(&streets->mesh);
    arrfree(streets->parts);
    g_free(streets);
}
