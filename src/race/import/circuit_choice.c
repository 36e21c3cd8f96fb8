#include "race/import/circuit_choice.h"

#include "core/error.h"
#include "core/list.h"
#include "race/import/lap_finder.h"
#include "race/import/line_joiner.h"

static const struct {
    double lengths;  // times as long as the other that one edge may be
    double spacing;  // times the road's width that the points of a closely marked edge lie apart
    int close_marks; // points on such an edge
    double pinch;    // share of the least width, down to which a road is widened
} EDGES = {.lengths = 1.6, .spacing = 12, .close_marks = 20, .pinch = 0.8};

static bool lap_between_edges(ImportedLine *lap, Import *import, ImportedPoint **edges,
                              GError **error)
{
    double first = imported_loop_length(edges[0]), second = imported_loop_length(edges[1]);
    lap->points = lines_middle(edges[0], edges[1]);
    double widths = 0;
    list_each (point, lap->points) {
        widths += point->width;
        if (point->width > EDGES.pinch * TRACK_MIN_WIDTH)
            point->width = fmax(point->width, TRACK_MIN_WIDTH);
    }
    // Points that are out of order criss-cross the circuit.
    if (fmax(first, second) > EDGES.lengths * fmin(first, second) ||
        (arrlen(lap->points) >= EDGES.close_marks && first > EDGES.spacing * widths))
        return error_set(error, ERROR_FAILURE,
                         "the two edges, of %.0f m and %.0f m, do not run side by side: give each "
                         "one's points or cones in driving order",
                         first, second);
    if (!lap_find(lap, import, error))
        return false;
    import_note(import, "took the line midway between the two edges");
    return true;
}

// Tries the lines of this role and of any likelier one. Sets `is_final` if more would not help.
static bool try_lines(ImportedLine *lap, Import *import, LineRole role, bool *is_final,
                      GError **error)
{
    ImportedPoint **pieces = NULL, **edges = NULL;
    double longest = -1;
    imported_line_free(lap);
    list_each (line, import->lines) {
        if (line->role > role)
            continue;
        arrput(pieces, line->points);
        if (line->role == LINE_EDGE)
            arrput(edges, line->points);
        if (imported_open_length(line->points) > longest) {
            longest = imported_open_length(line->points);
            g_free(lap->title);
            lap->title = line->role == LINE_EDGE ? NULL : g_strdup(line->title);
        }
    }
    JoinedLine joined = {.pieces = 2};
    bool found = false;
    if (arrlen(edges) == 2) {
        found = lap_between_edges(lap, import, edges, error);
    } else {
        found = lines_join(&joined, pieces, error);
        lap->points = joined.points;
        found = found && lap_find(lap, import, error);
    }
    arrfree(pieces);
    arrfree(edges);
    *is_final = joined.is_ambiguous;
    int others = (int)arrlen(import->lines) - joined.pieces;
    if (found && joined.ways > 1)
        import_note(import, "took the main one of %d ways round", joined.ways);
    if (found && others)
        import_note(import, "skipped %d other line%s", others, others == 1 ? "" : "s");
    return found;
}

// Only the lap's own count, since other lines, such as footpaths, may be narrower than the limit.
static bool settle_widths(ImportedLine *lap, Import *import, GError **error)
{
    bool assumed = false;
    list_each (point, lap->points) {
        assumed |= isnan(point->width);
        if (isnan(point->width))
            point->width = TRACK_DEFAULT_WIDTH;
        else if (point->width < 0)
            return error_set(error, ERROR_FAILURE,
                             "the width must be a length, such as 12 or 40 ft");
        else if (!import_check_width(point->width, import->scale, error))
            return false;
    }
    if (assumed)
        import_note(import, "assumed a width of %g m", TRACK_DEFAULT_WIDTH);
    return true;
}

bool circuit_choose(ImportedLine *lap, Import *import, GError **error)
{
    bool has[LINE_ROLE_COUNT] = {0}, is_final = false;
    list_each (line, import->lines)
        has[line->role] = true;
    g_autoptr(GError) first_cause = NULL;
    for (LineRole role = 0; role < LINE_ROLE_COUNT && !is_final; role++) {
        // A broken circuit must not give way to the fence round it.
        bool is_tagged = has[LINE_CENTRE] || has[LINE_RACEWAY];
        if (!has[role] || (first_cause && (role == LINE_ASIDE || (is_tagged && role > LINE_PLAIN))))
            continue;
        if (try_lines(lap, import, role, &is_final, first_cause ? NULL : &first_cause))
            return settle_widths(lap, import, error);
    }
    g_propagate_error(error, g_steal_pointer(&first_cause));
    return false;
}
