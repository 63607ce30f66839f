#pragma once

#include "handles.hpp"
#include "host.hpp"
#include "lunge/io/scene_sources.hpp"

namespace lunge::c {

struct Workshop : Object {
    using Id = LungeSetup;
    static constexpr Sort sort = Sort::setup;

    std::shared_ptr<Host> host = std::make_shared<Host>();
    Catalog catalog = standard_catalog();
    std::vector<HostMesh> solids;
    std::vector<HostMesh> shapes;
};

/// Calls `work` with that setup, or for a null id with one that has nothing in it.
void use_setup(LungeSetup setup, FunctionRef<void(const Workshop&)> work);

/// A name that a scene can write as a key. `what` is what it is the name of.
std::string_view checked_key(const char* name, const char* what);

}  // namespace lunge::c
