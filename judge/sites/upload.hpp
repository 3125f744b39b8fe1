#pragma once

#include "sites/site.hpp"

namespace judge {

/// How a draft is named for a site that takes files.
struct Upload {
    /// Plain ASCII; in Java, the public class's.
    std::string file_name;
    /// The class that holds `main`, on the JVM; else "".
    std::string main_class;
};

Upload upload_for(const Draft& draft);

} // namespace judge
