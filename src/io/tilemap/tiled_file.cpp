#include "io/tilemap/tiled_file.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>
#include <sstream>

#include "core/file.hpp"
#include "io/text/text_file.hpp"

namespace lunge::inline io {
namespace {

class XmlConverter {
public:
    using Json = nlohmann::json;

    XmlConverter(std::string_view text, std::string file) : file_(std::move(file)) {
        for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1))
            line_ends_.push_back(static_cast<std::ptrdiff_t>(at));
        const pugi::xml_parse_result parsed =
            document_.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!parsed) refuse(parsed.offset, std::string("this is not valid XML: ") + parsed.description());
    }

    [[nodiscard]] Json convert() const {
        Json root = convert(document_.document_element(), 0);
        root["type"] = document_.document_element().name();
        return root;
    }

private:
    [[nodiscard]] int line_of(std::ptrdiff_t offset) const {
        return 1 + static_cast<int>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin());
    }

    [[noreturn]] void refuse(std::ptrdiff_t offset, std::string cause) const {
        throw Refusal({.cause = std::move(cause), .file = file_, .line = line_of(offset)});
    }

    static void append(Json& owner, const char* key, Json item) {
        if (!owner[key].is_array()) owner[key] = Json::array();
        owner[key].push_back(std::move(item));
    }

    static Json points_of(const pugi::xml_node& shape) {
        Json points = Json::array();
        std::istringstream pairs(shape.attribute("points").value());
        for (std::string pair; pairs >> pair;) {
            const std::size_t comma = std::min(pair.find(','), pair.size());
            points.push_back({{"x", pair.substr(0, comma)}, {"y", pair.substr(std::min(comma + 1, pair.size()))}});
        }
        return points;
    }

    // Of a layer or a chunk: text in some encoding, or the old list of <tile> elements.
    static Json cells_of(const pugi::xml_node& data) {
        if (data.child("tile").empty()) return data.child_value();
        Json cells = Json::array();
        for (const pugi::xml_node& tile : data.children("tile")) cells.push_back(tile.attribute("gid").as_string("0"));
        return cells;
    }

    void add_data(Json& layer, const pugi::xml_node& data) const {
        layer["encoding"] = data.attribute("encoding").value();
        layer["compression"] = data.attribute("compression").value();
        layer[Node::line_key] = line_of(data.offset_debug());
        if (data.child("chunk").empty()) layer["data"] = cells_of(data);
        for (const pugi::xml_node& chunk : data.children("chunk")) {
            Json item = attributes_of(chunk);
            item["data"] = cells_of(chunk);
            append(layer, "chunks", std::move(item));
        }
    }

    [[nodiscard]] Json attributes_of(const pugi::xml_node& element) const {
        Json json{{Node::line_key, line_of(element.offset_debug())}};
        for (const pugi::xml_attribute& attribute : element.attributes()) json[attribute.name()] = attribute.value();
        return json;
    }

    void check_depth(const pugi::xml_node& element, int depth) const {
        if (depth > deepest_map_nesting)
            refuse(element.offset_debug(),
                   "it is nested more deeply than the limit of " + std::to_string(deepest_map_nesting));
    }

    // Or an item of a list. The members of a class keep their types, which Tiled's JSON loses.
    [[nodiscard]] Json property_of(const pugi::xml_node& element,
                                   int depth) const {  // NOLINT(misc-no-recursion): it is bounded
        check_depth(element, depth);
        const std::string type = element.attribute("type").as_string("string");
        Json json{{"name", element.attribute("name").value()}, {"type", type}};
        for (const pugi::xml_node& member : element.child("properties").children("property"))
            append(json, "properties", property_of(member, depth + 1));
        for (const pugi::xml_node& item : element.children("item")) append(json, "value", property_of(item, depth + 1));
        if (type != "class" && type != "list")
            json["value"] = element.attribute("value").as_string(element.child_value());
        return json;
    }

    void add_content(Json& json, const pugi::xml_node& child) const {
        const std::string_view name = child.name();
        if (name == "properties") {
            for (const pugi::xml_node& property : child.children("property"))
                append(json, "properties", property_of(property, 0));
        } else if (name == "animation") {
            for (const pugi::xml_node& frame : child.children("frame")) append(json, "animation", attributes_of(frame));
        } else if (name == "image") {
            json["image"] = child.attribute("source").value();
            json["transparentcolor"] = child.attribute("trans").value();
            json["imagewidth"] = child.attribute("width").as_string("0");
            json["imageheight"] = child.attribute("height").as_string("0");
        } else if (name == "data") {
            add_data(json, child);
        } else if (name == "polygon" || name == "polyline") {
            json[child.name()] = points_of(child);
        } else if (name == "point" || name == "ellipse" || name == "capsule") {
            json[child.name()] = true;
        } else if (name == "text") {
            json["text"] = {{"text", child.child_value()}};
        } else if (name == "tileoffset") {
            json["tileoffset"] = attributes_of(child);
        }
    }

    [[nodiscard]] Json convert(const pugi::xml_node& element,
                               int depth) const {  // NOLINT(misc-no-recursion): it is bounded
        check_depth(element, depth);
        Json json = attributes_of(element);
        const std::string_view own = element.name();
        for (const pugi::xml_node& child : element.children()) {
            const std::string name = child.name();
            const bool is_layer = name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group";
            if (!is_layer && name != "tileset" && name != "tile" && name != "object") {
                add_content(json, child);
                continue;
            }
            Json item = convert(child, depth + 1);
            if (own == "template" || own == "tile") {
                json[name] = std::move(item);
            } else if (is_layer) {
                item["type"] = name == "layer" ? "tilelayer" : name;
                append(json, "layers", std::move(item));
            } else {
                append(json, (name + "s").c_str(), std::move(item));
            }
        }
        return json;
    }

    std::string file_;
    std::vector<std::ptrdiff_t> line_ends_;
    pugi::xml_document document_;
};

}  // namespace

Node read_tiled_file(const FilePath& path) {
    const std::string text = read_text_file(path, most_map_megabytes);
    const std::size_t first = text.find_first_not_of(" \t\n");
    if (first == std::string::npos) throw Refusal({.cause = "it is empty", .file = path_text(path)});
    if (text[first] != '<') return parse_json(text, path);
    return {std::make_shared<const nlohmann::json>(XmlConverter(text, path_text(path)).convert()), path};
}

}  // namespace lunge::inline io
