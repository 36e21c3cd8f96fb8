#include "screens/studio/report/findings.h"

#include "accident/scene_report.h"
#include "accident/what_if.h"
#include "core/list.h"
#include "screens/studio/report/table.h"

#define NOTE_HEIGHT 14.0 // points, of a line under a table

// ---- Sentences

static void append_party(GString *text, const CaseFile *file, int car)
{
    const CaseParty *party = case_file_party(file, car);
    g_string_append_printf(text, "%s (%d)", party->name, party->number);
}

static void append_collision(GString *text, const CaseFile *file, const Collision *hit)
{
    g_string_append_printf(text, "Impact at %.1f s between ", hit->time);
    for (int side = 0; side < 2; side++) {
        double speed = case_file_speed(file, hit->speeds[side]);
        if (hit->cars[side] == STRUCK_SOLID) {
            g_autofree char *title = g_utf8_strdown(scene_solid_title(hit->solid), -1);
            g_string_append_printf(text, "a %s", title);
            break;
        }
        append_party(text, file, hit->cars[side]);
        if (speed < 0.5)
            g_string_append(text, ", at rest");
        else
            g_string_append_printf(text, ", at %.0f %s", speed, file->unit.name);
        g_string_append(text, side == 0 ? ", and " : "");
    }
    g_string_append_c(text, '.');
}

char *findings_summary(const CaseFile *file)
{
    const Playback *playback = file->playback;
    const ClosestApproach *closest = &playback->closest;
    int count = (int)arrlen(playback->collisions);
    GString *text = g_string_new(count > 0 ? "" : "No collision.");
    if (count > 0) {
        append_collision(text, file, playback->collisions);
    } else if (closest->exists) {
        g_string_append_printf(text, " The closest gap is %.2f m, at %.1f s, between ",
                               closest->gap, closest->time);
        append_party(text, file, closest->cars[0]);
        g_string_append(text, " and ");
        append_party(text, file, closest->cars[1]);
        g_string_append_c(text, '.');
    }
    if (count > 1)
        g_string_append_printf(
            text, " There are %d impacts in all. The table gives each road user's first.", count);
    return g_string_free(text, false);
}

// ---- Tables

static void add_stop(Table *table, const EmergencyStop *stop)
{
    table_add_number(table, 1, stop ? stop->thinking : NAN);
    table_add_number(table, 1, stop ? stop->braking : NAN);
    table_add_number(table, 1, stop ? scene_report_stopping(stop) : NAN);
}

// NAN if the scene's model gives none.
static double delta_v(const CaseFile *file, const Collision *hit, int car)
{
    return hit && file->scene->impact_model != IMPACT_NONE
               ? case_file_speed(file, hit->delta_v[collision_side(hit, car)])
               : NAN;
}

static void add_party(Table *table, const CaseFile *file, const CaseParty *party)
{
    const SceneCar *car = &file->scene->cars[party->car];
    double thrown = playback_thrown(file->playback, party->car);
    table_add(table, "%d", party->number);
    table_add(table, "%s", SCENE_CAR_LABEL(file->scene, party->car));
    table_add(table, "%s", VEHICLES[car->body].title);
    table_add_number(table, 0, case_file_speed_at(file, party, MOMENT_BEFORE));
    table_add_number(table, 0, party->hit ? case_file_speed_at(file, party, MOMENT_AT) : NAN);
    table_add_number(table, 1, delta_v(file, party->hit, party->car));
    table_add_number(table, 1, thrown >= 0 ? thrown : NAN);
    add_stop(table, playback_stop(file->playback, party->car));
}

double findings_parties_height(const CaseFile *file, int count)
{
    return count == 0 ? 0 : table_height(count) + (count < arrlen(file->parties)) * NOTE_HEIGHT;
}

double findings_draw_parties(Page *page, Vec2 corner, double width, const CaseFile *file, int count)
{
    const char *unit = file->unit.name;
    const TableColumn columns[] = {
        {"No."},
        {"Name"},
        {"Kind"},
        {"Before", unit, true},
        {"At impact", unit, true},
        {"Delta-V", unit, true},
        {"Thrown", "m", true},
        {"Thinking", "m", true},
        {"Braking", "m", true},
        {"Stopping", "m", true},
    };
    if (count == 0)
        return 0;
    Table table = {columns, G_N_ELEMENTS(columns)};
    int all = (int)arrlen(file->parties), others_hit = 0;
    for (int i = 0; i < all; i++) {
        if (i < count)
            add_party(&table, file, &file->parties[i]);
        others_hit += i >= count && file->parties[i].hit;
    }
    corner.z += table_finish(&table, page, corner, width);
    g_autofree char *hit = others_hit > 0 ? g_strdup_printf("%d", others_hit) : g_strdup("none");
    g_autofree char *note = g_strdup_printf(
        "Not listed for lack of room: %d of the %d road users, %s of them in a collision.",
        all - count, all, hit);
    if (count < all)
        page_text(page, (Vec2){corner.x, corner.z + 4}, FONT_NOTE, note);
    return findings_parties_height(file, count);
}

static void add_version(Table *table, const CaseFile *file, const Scene *scene,
                        const Playback *playback)
{
    int index = file->scene->what_if.car;
    const SceneCar *car = &scene->cars[index];
    const EmergencyStop *stop = playback_stop(playback, index);
    const Collision *hit = playback_first_collision(playback, index);
    table_add(table, "%s", scene == file->scene ? "As it happened" : "What if");
    table_add_number(table, 0, case_file_speed(file, what_if_base_speed(car)));
    table_add(table, "%s", ROAD_SURFACE_TITLES[scene->surface]);
    table_add_number(table, 1, stop ? car->hazard.reaction : NAN);
    add_stop(table, stop);
    if (hit)
        table_add(table, "Impact at %.0f %s",
                  case_file_speed(file, hit->speeds[collision_side(hit, index)]), file->unit.name);
    else
        table_add(table, "No impact");
}

// NULL if there is nothing to say. The caller frees it.
static char *safe_speed_note(const CaseFile *file)
{
    if (!isfinite(file->safe_speed))
        return NULL;
    double speed = floor(case_file_speed(file, file->safe_speed));
    if (speed < 1)
        return g_strdup(
            "With the what-if's road and reaction, no speed is low enough to stop in time.");
    return g_strdup_printf(
        "With the what-if's road and reaction, the driver stops in time from up to %.0f %s.", speed,
        file->unit.name);
}

double findings_what_if_height(const CaseFile *file)
{
    return table_height(2) + (isfinite(file->safe_speed) ? NOTE_HEIGHT : 0);
}

double findings_draw_what_if(Page *page, Vec2 corner, double width, const CaseFile *file)
{
    g_autoptr(GString) who = g_string_new(NULL);
    append_party(who, file, file->scene->what_if.car);
    const TableColumn columns[] = {
        {who->str},
        {"Speed", file->unit.name, true},
        {"Road"},
        {"Reaction", "s", true},
        {"Thinking", "m", true},
        {"Braking", "m", true},
        {"Stopping", "m", true},
        {"Outcome", NULL, true},
    };
    Table table = {columns, G_N_ELEMENTS(columns)};
    add_version(&table, file, file->scene, file->playback);
    add_version(&table, file, &file->other_scene, &file->other);
    corner.z += table_finish(&table, page, corner, width);
    g_autofree char *note = safe_speed_note(file);
    if (note)
        page_text(page, (Vec2){corner.x, corner.z + 4}, (PageFont){.size = 8, .colour = INK}, note);
    return findings_what_if_height(file);
}
