// The form for a report's words, with a preview of its page and a button for each format.
#pragma once

#include "screens/studio/report/report_page.h"
#include "screens/studio/state/scene_document.h"

// Borrows both, and keeps the player's choice in `paper`.
void export_form_open(SceneDocument *document, Paper *paper);
