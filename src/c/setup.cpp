#include "setup.hpp"

#include "lunge/core/text.hpp"
#include "mesh.hpp"
#include "names.hpp"

namespace lunge::c {

void use_setup(LungeSetup setup, FunctionRef<void(const Workshop&)> work) {
    setup.id != 0 ? work(*Claim<const Workshop>(setup)) : work(Workshop{});
}

std::string_view checked_key(const char* name, const char* what) {
    constexpr std::size_t longest = 100;
    const std::string_view text = text_or_empty(name);
    const auto is_allowed = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_' ||
               static_cast<unsigned char>(letter) >= 0x80;
    };
    if (text.empty() || text.size() > longest || !std::ranges::all_of(text, is_allowed))
        misuse(std::string("the name of a ") + what + " is 1 to 100 small letters, digits and underscores, which " +
               in_quotes(text) + " is not");
    return lasting(text);
}

}  // namespace lunge::c

using namespace lunge;
using namespace lunge::c;

LungeStatus lunge_setup_create(const LungeHost* host, size_t size, LungeSetup* setup) {
    return guarded(__func__, [&] {
        LungeSetup& made = required(setup, "setup");
        const LungeHost given = host != nullptr ? read_struct(host, size, "host") : LungeHost{};
        const auto lender = std::make_shared<Host>(given);
        auto workshop = std::make_unique<Workshop>();
        workshop->host = lender;
        made = add(std::move(workshop));
        lender->context.adopt(given.context, given.release);
    });
}

LungeStatus lunge_setup_destroy(LungeSetup setup) {
    return guarded(__func__, [&] { take<Workshop>(setup); });
}

LungeStatus lunge_setup_add_solid(LungeSetup setup, const LungeMesh* mesh, size_t size) {
    return with<Workshop>(__func__, setup, [&](Workshop& shop) { shop.solids.push_back(read_mesh(mesh, size)); });
}

LungeStatus lunge_setup_add_shape(LungeSetup setup, const LungeMesh* mesh, size_t size, uint32_t* shape) {
    return with<Workshop>(__func__, setup, [&](Workshop& shop) {
        required(shape, "shape");
        shop.shapes.push_back(read_mesh(mesh, size));
        *shape = static_cast<std::uint32_t>(shop.shapes.size() - 1);
    });
}

LungeStatus lunge_setup_add_button(LungeSetup setup, const char* name, uint64_t* button) {
    return with<Workshop>(__func__, setup, [&](Workshop& shop) {
        required(button, "button");
        std::vector<OwnButton>& buttons = shop.catalog.buttons;
        const Name own(checked_key(name, "button"));
        // Two parts may share a button, and each ask for it.
        const auto place =
            static_cast<std::size_t>(std::ranges::find(buttons, own, &OwnButton::name) - buttons.begin());
        if (Buttons::first_own + place == Buttons::capacity) misuse("there are already 40 buttons, which is the limit");
        if (place == buttons.size()) buttons.push_back({own});
        *button = std::uint64_t{1} << (Buttons::first_own + place);
    });
}
