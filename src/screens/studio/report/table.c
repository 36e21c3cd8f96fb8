#include "screens/studio/report/table.h"

#include "core/list.h"

#define CELL_FONT ((PageFont){.size = 8, .colour = INK})
#define HEAD_FONT ((PageFont){.size = 6.5, .bold = true, .colour = SOFT_INK})
#define MIN_GUTTER 7.0 // points

void table_add(Table *table, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    arrput(table->cells, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void table_add_number(Table *table, int places, double value)
{
    arrput(table->cells, isnan(value) ? NULL : g_strdup_printf("%.*f", places, value));
}

static char *heading_of(const TableColumn *column)
{
    return g_strjoin(", ", column->heading, column->unit, NULL);
}

// 0 if it is empty.
static double column_width(const Table *table, Page *page, int column)
{
    double width = 0;
    for (ptrdiff_t i = column; i < arrlen(table->cells); i += table->column_count)
        if (table->cells[i])
            width = fmax(width, page_text_size(page, CELL_FONT, table->cells[i]).x);
    g_autofree char *heading = heading_of(&table->columns[column]);
    return width > 0 ? fmax(width, page_text_size(page, HEAD_FONT, heading).x) + 1 : 0;
}

// Takes what there is no room for from the widest column. Returns the gutter.
static double fit_columns(const Table *table, Page *page, double room, double *widths)
{
    int gutters = -1, widest = 0;
    for (int column = 0; column < table->column_count; column++) {
        widths[column] = column_width(table, page, column);
        gutters += widths[column] > 0;
        room -= widths[column];
        widest = widths[column] > widths[widest] ? column : widest;
    }
    widths[widest] -= fmax(gutters * MIN_GUTTER - room, 0);
    return fmax(room / MAX(gutters, 1), MIN_GUTTER);
}

static void draw_cell(Page *page, Vec2 corner, PageFont font, bool at_right, const char *text)
{
    Vec2 size = page_text_size(page, font, text);
    page_text(page,
              vec2_add(corner, (Vec2){at_right * (font.width - size.x), (TABLE_ROW - size.z) / 2}),
              font, text);
}

double table_finish(Table *table, Page *page, Vec2 corner, double width)
{
    int rows = (int)arrlen(table->cells) / table->column_count;
    double widths[TABLE_MAX_COLUMNS] = {0};
    double gutter = fit_columns(table, page, width, widths);
    for (int row = 0; row <= rows; row++) {
        Vec2 at = {corner.x, corner.z + row * TABLE_ROW};
        page_rule(page, (Vec2){at.x, at.z + TABLE_ROW}, (Vec2){at.x + width, at.z + TABLE_ROW},
                  row == 0 ? FINE_RULE : FAINT_RULE);
        for (int column = 0; column < table->column_count; column++) {
            if (widths[column] <= 0)
                continue;
            g_autofree char *text = row == 0
                                        ? heading_of(&table->columns[column])
                                        : table->cells[(row - 1) * table->column_count + column];
            draw_cell(page, at, font_elided(row == 0 ? HEAD_FONT : CELL_FONT, widths[column]),
                      table->columns[column].is_number, text ? text : "–");
            at.x += widths[column] + gutter;
        }
    }
    arrfree(table->cells);
    return table_height(rows);
}
