#pragma once

#include <string>

#include "io/text/file_path.hpp"

// A '#' begins a comment in OBJ and MTL files, but 3ds Max and others write names such as "Material #25".

namespace lunge::inline io {

/// In a line that gives a name, only a '#' that stands alone, with more than a number after it, begins a comment.
std::string_view without_obj_comment(std::string_view line);

/// What a name would be if a '#' in it began a comment after all. One before a digit never does.
std::string shorter_obj_name(std::string_view name);

/// By the whole name, unless only the shorter one is a file.
FilePath file_of_obj_name(const FilePath& folder, const std::string& name);

}  // namespace lunge::inline io
