#include "screens/studio/export/scene_export.h"

#include "accident/openscenario.h"
#include "store/file.h"

const char *const EXPORT_ENDINGS[EXPORT_FORMAT_COUNT][2] = {
    [EXPORT_PDF] = {".pdf"}, [EXPORT_SVG] = {".svg"}, [EXPORT_OPENSCENARIO] = {".xosc"}};

ExportFormat export_format_of(const char *path)
{
    ExportFormat format = 0;
    while (format < EXPORT_FORMAT_COUNT && !file_has_extension(path, EXPORT_ENDINGS[format][0]))
        format++;
    return format;
}

static GBytes *print_report(PageFormat format, Paper paper, const CaseFile *file,
                            const StreetLayout *layout, GError **error)
{
    Page *page = page_new(format, paper_size(paper), file->scene->title, error);
    if (!page)
        return NULL;
    bool drawn = report_page_draw(page, paper, file, layout, error);
    g_autoptr(GBytes) contents = page_finish(page, drawn ? error : NULL);
    return drawn ? g_steal_pointer(&contents) : NULL;
}

bool scene_export(const char *path, Paper paper, const CaseFile *file, const StreetLayout *layout,
                  GError **error)
{
    ExportFormat format = export_format_of(path);
    g_autoptr(GBytes) contents =
        format == EXPORT_OPENSCENARIO
            ? scene_to_openscenario(file->scene, file->playback)
            : print_report(format == EXPORT_PDF ? PAGE_PDF : PAGE_SVG, paper, file, layout, error);
    return contents && file_write(path, contents, error);
}
