#include "world/layout/neighbourhood.h"

#include "core/list.h"

static const struct {
    double reach;         // metres
    double shed;          // square metres: anything smaller says nothing of the usual size
    double known_storeys; // how many buildings must give theirs
    double density[2];    // from which a place begins to be a centre, and at which it is one
    double area[2];       // square metres of its typical building, likewise
} SURVEY = {
    .reach = 140, .shed = 30, .known_storeys = 1.5, .density = {0.17, 0.33}, .area = {62, 100}};

void neighbourhood_survey(Site *site)
{
    list_each (building, site->buildings) {
        if (!building->plan.parts)
            continue;
        SiteCell *cell = site_cell(site, site_cell_at(site, aabb_centre(building->box)));
        cell->built_area += building->area;
        if (building->area < SURVEY.shed)
            continue;
        cell->log_areas +=
            log(site_building_is_terrace(building) ? SURVEY.area[0] : building->area);
        cell->sized++;
        cell->storeys += building->facts.storeys;
        cell->counted += building->facts.storeys > 0;
    }
}

Neighbourhood neighbourhood_at(const Site *site, Vec2 point)
{
    SiteCell sum = {0};
    double land = 0;
    CellRange range = site_cells_touching(site, aabb_around(point, SURVEY.reach));
    cells_each (at, range) {
        const SiteCell *cell = site_cell(site, at);
        Aabb box = site_cell_box(at);
        double weight = fmax(0, 1 - vec2_distance(aabb_centre(box), point) / SURVEY.reach);
        land += weight * site_area_within(site, box);
        sum.built_area += weight * cell->built_area;
        sum.log_areas += weight * cell->log_areas;
        sum.sized += weight * cell->sized;
        sum.storeys += weight * cell->storeys;
        sum.counted += weight * cell->counted;
    }
    Neighbourhood around = {
        .density = land > 0 ? sum.built_area / land : 0,
        .typical_area = sum.sized > 0 ? exp(sum.log_areas / sum.sized) : SURVEY.shed,
        .storeys = sum.counted >= SURVEY.known_storeys ? sum.storeys / sum.counted : 0,
    };
    around.urbanity = smoothstep(SURVEY.density[0], SURVEY.density[1], around.density) *
                      smoothstep(SURVEY.area[0], SURVEY.area[1], around.typical_area);
    around.is_central = around.urbanity > 0.5;
    return around;
}
