#include "sites/upload.hpp"

#include "build/java.hpp"

namespace judge {

Upload upload_for(const Draft& draft) {
    if (draft.language == "java") {
        const JavaLayout layout = java_layout(draft.text);
        return {first_of({layout.public_class, "Main"}) + ".java", layout.main_class};
    }
    if (draft.extension == "kt") {
        return {"Main.kt", "MainKt"};
    }
    // The local name could shadow a library module, as "queue.py" does, or be one that the site refuses.
    return {"solution." + draft.extension};
}

} // namespace judge
