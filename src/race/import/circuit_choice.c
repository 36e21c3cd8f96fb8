#include "race/import/circuit_choice.h"

#include "core/error.h"
#include "core/geometry/polygon.h"
#include "core/list.h"
#include "core/text.h"
#include "race/import/lap_finder.h"
#include "race/import/line_joiner.h"

static const struct {
    double lengths;  // times as long as the other that one edge may be
    double spacing;  // times the road's width that the points of a closely marked edge lie apart
    int close_marks; // points on such an edge
    double pinch;    // share of the least width, down to which a road is widened
} EDGES = {.lengths = 1.6, .spacing = 12, .close_marks = 20, .pinch = 0.8};

static const struct {
    double same;    // times as long as a circuit that its own border may be
    double gap;     // share of its length by which the ends of a loop may miss each other
    double least;   // metres round the smallest circuit that is told from its fence
    double karting; // metres round the longest kart track that may lie in an infield
    int samples;    // points that must lie within a fence
} LOOPS = {.same = 1.15, .gap = 0.05, .least = 400, .karting = 1500, .samples = 16};

static bool is_loop(const ImportedPoint *line)
{
    return imported_closing_gap(line) <= LOOPS.gap * imported_open_length(line);
}

static bool encloses(const ImportedPoint *outer, const ImportedPoint *inner)
{
    Vec2 *corners = NULL;
    list_each (point, outer)
        arrput(corners, point->position);
    bool is_inside = true;
    for (int i = 0; is_inside && i < LOOPS.samples; i++)
        is_inside = polygon_contains(corners, (int)arrlen(corners),
                                     inner[i * arrlen(inner) / LOOPS.samples].position);
    arrfree(corners);
    return is_inside;
}

// A fence is drawn more coarsely than its circuit, and a circuit no more so than its kart track.
static bool is_fence(const ImportedPoint *outer, const ImportedPoint *inner)
{
    double length = imported_open_length(inner);
    return length > (arrlen(inner) > arrlen(outer) ? LOOPS.least : LOOPS.karting) &&
           imported_loop_length(outer) > LOOPS.same * length && encloses(outer, inner);
}

// A new list of the points of the lines with these roles.
static ImportedPoint **lines_of(const Import *import, LineRole first, LineRole last)
{
    ImportedPoint **pieces = NULL;
    list_each (line, import->lines)
        if (line->role >= first && line->role <= last)
            arrput(pieces, line->points);
    return pieces;
}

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

// Tries the lines of this role and of any likelier one. `joined` says how it went.
static bool try_lines(ImportedLine *lap, Import *import, LineRole role, JoinedLine *joined,
                      GError **error)
{
    double longest = -1;
    imported_line_free(lap);
    list_each (line, import->lines) {
        if (line->role <= role && imported_open_length(line->points) > longest) {
            longest = imported_open_length(line->points);
            g_free(lap->title);
            lap->title = line->role == LINE_EDGE ? NULL : g_strdup(line->title);
        }
    }
    ImportedPoint **pieces = lines_of(import, 0, role);
    ImportedPoint **edges = role == LINE_EDGE ? lines_of(import, role, role) : NULL;
    JoinedLine *sides = arrlen(edges) > 2 ? lines_chain(edges, JOINING_REACH, NULL) : NULL;
    *joined = (JoinedLine){.pieces = (int)arrlen(edges)};
    bool found = false;
    if (arrlen(sides) == 2) {
        found = lap_between_edges(lap, import,
                                  (ImportedPoint *[]){sides[0].points, sides[1].points}, error);
    } else if (arrlen(edges) == 2) {
        found = lap_between_edges(lap, import, edges, error);
    } else {
        found = lines_join(joined, pieces, error);
        lap->points = g_steal_pointer(&joined->points);
        found = found && lap_find(lap, import, error);
    }
    lines_free(sides);
    arrfree(pieces);
    arrfree(edges);
    return found;
}

// Even a broken circuit must not give way to the fence round it.
static void set_fences_aside(Import *import, LineRole role, const ImportedPoint *circuit)
{
    list_each (line, import->lines) {
        if (line->role <= role || line->role == LINE_EDGE || !is_loop(line->points))
            continue;
        bool is_grounds = role < LINE_PLAIN && line->role == LINE_OUTLINE;
        if (is_grounds && role != LINE_KARTING ? encloses(line->points, circuit)
                                               : is_fence(line->points, circuit))
            line->role = LINE_ASIDE;
    }
}

// A stray line gives way to a longer loop, but a raceway only to another raceway.
static bool is_outrun(const ImportedPoint *lap, const Import *import, LineRole role)
{
    if (role == LINE_CENTRE || role == LINE_EDGE)
        return false;
    ImportedPoint **rest =
        lines_of(import, role + 1, role < LINE_KARTING ? LINE_RACEWAY_AREA : LINE_STREET);
    JoinedLine rival = {0};
    if (rest)
        (void)lines_join(&rival, rest, NULL);
    bool is_longer = rival.points && is_loop(rival.points) &&
                     imported_loop_length(rival.points) > LOOPS.same * imported_loop_length(lap);
    arrfree(rival.points);
    arrfree(rest);
    return is_longer;
}

static bool check_not_fence(const ImportedPoint *lap, const Import *import, GError **error)
{
    list_each (line, import->lines)
        if (line->role < LINE_STREET && is_loop(line->points) && is_fence(lap, line->points))
            return error_set(error, ERROR_FAILURE,
                             "a line of %.0f m lies round another of %.0f m, and may be a fence: "
                             "keep one in the file, or name the circuit centre line",
                             imported_loop_length(lap), imported_loop_length(line->points));
    return true;
}

static void note_skipped(const ImportedPoint *lap, Import *import, JoinedLine joined)
{
    if (joined.ways > 1)
        import_note(import, "took the main one of %d ways round", joined.ways);
    int others = (int)arrlen(import->lines) - joined.pieces;
    double longest = 0;
    list_each (line, import->lines) {
        double length = imported_open_length(line->points);
        ptrdiff_t count = arrlen(line->points);
        Vec2 middle = vec2_lerp(line->points[(count - 1) / 2].position,
                                line->points[count / 2].position, 0.5);
        if (others && length > longest && imported_distance(lap, middle) > TRACK_DEFAULT_WIDTH)
            longest = length;
    }
    if (longest > 0)
        import_note(import, "skipped %d other line%s %.0f m", others,
                    others == 1 ? " of" : "s of up to", longest);
    else if (others)
        import_note(import, "skipped %d other line%s", others, text_plural(others));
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

static bool has_role(const Import *import, LineRole role)
{
    list_each (line, import->lines)
        if (line->role == role)
            return true;
    return false;
}

bool circuit_choose(ImportedLine *lap, Import *import, GError **error)
{
    g_autoptr(GError) first_cause = NULL;
    JoinedLine joined = {0};
    ptrdiff_t notes = arrlen(import->notes);
    for (LineRole role = 0; role < LINE_ROLE_COUNT && !joined.is_ambiguous; role++) {
        // What is named after the pits may mend a broken circuit, and what lies aside may not.
        bool is_barred =
            first_cause ? role == LINE_ASIDE : role == LINE_PIT && has_role(import, LINE_ASIDE);
        if (is_barred || !has_role(import, role))
            continue;
        bool found = try_lines(lap, import, role, &joined, first_cause ? NULL : &first_cause);
        if (lap->points)
            set_fences_aside(import, role, lap->points);
        if (found && !is_outrun(lap->points, import, role)) {
            note_skipped(lap->points, import, joined);
            bool is_in_doubt =
                role >= LINE_PLAIN && role != LINE_EDGE && arrlen(import->lines) > joined.pieces;
            return (!is_in_doubt || check_not_fence(lap->points, import, error)) &&
                   settle_widths(lap, import, error);
        }
        while (arrlen(import->notes) > notes)
            g_free(arrpop(import->notes));
    }
    g_propagate_error(error, g_steal_pointer(&first_cause));
    return false;
}
