#include "user_agent/device_type.hpp"

#include <algorithm>
#include <initializer_list>

#include "document/ascii.hpp"

namespace sluice::user_agent {
namespace {

using Words = std::initializer_list<std::string_view>;

class Name {
 public:
  explicit Name(std::string_view text) : text_(text) {}
  explicit Name(const std::optional<Product>& product) : text_(product ? product->name : "") {}

  [[nodiscard]] bool is(Words words) const { return std::ranges::find(words, text_) != words.end(); }

  [[nodiscard]] bool starts_with(Words words) const {
    return std::ranges::any_of(words, [this](std::string_view word) { return text_.starts_with(word); });
  }

  [[nodiscard]] bool mentions(Words words) const {
    return std::ranges::any_of(words, [this](std::string_view word) { return text_.contains(word); });
  }

  /// One of the words, and then a digit.
  [[nodiscard]] bool has_model_number(Words series) const {
    return std::ranges::any_of(series, [this](std::string_view word) {
      const std::size_t at = text_.find(word);
      return at != npos && at + word.size() < text_.size() && ascii::is_digit(text_[at + word.size()]);
    });
  }

 private:
  static constexpr auto npos = std::string_view::npos;
  std::string_view text_;
};

bool names_robot(const Name& name) {
  return name.mentions({"bot", "Bot", "crawler", "Crawler", "spider", "Spider", "AppEngine-Google"});
}

bool names_tablet(const Name& name) { return name.mentions({"Tablet", "iPad", "FireOS", "Crosswalk"}); }

bool is_tablet_model(const Name& name) {
  return names_tablet(name) || name.mentions({"Kindle", "Lenovo TB"}) ||
         name.has_model_number({"Asus Nexus ", "GT-P", "SM-P", "SM-T"});
}

bool is_phone_system(const Name& name) {
  return name.is({"Android", "Sailfish"}) ||
         name.starts_with({"BlackBerry OS", "Firefox OS", "iOS", "KaiOS", "Maemo", "Windows Phone"});
}

bool is_phone_browser(const Name& name) {
  return name.is({"Chrome Mobile"}) ||
         name.starts_with({"Amazon Silk", "Android", "BlackBerry WebKit", "Chrome Mobile iOS", "Edge Mobile",
                           "Facebook", "Firefox iOS", "Firefox Mobile", "Flipboard", "IE Mobile", "Instagram",
                           "OktaMobile", "Pinterest", "Sailfish Browser"});
}

bool is_desktop_system(const Name& name) {
  return name.is({"Fedora", "Linux", "Ubuntu", "Windows", "Windows NT"}) ||
         name.starts_with({"Arch Linux", "BeOS/Haiku", "Chrome OS", "FreeBSD", "Mac OS X", "NetBSD",
                           "OpenBSD", "Solaris", "SunOS", "SUSE", "Windows 10", "Windows 7", "Windows XP"});
}

bool is_desktop_browser(const Name& name) {
  return name.is({"Chrome", "Chromium", "Edge", "Firefox", "IE", "Maxthon", "Opera", "Safari", "SeaMonkey",
                  "Vivaldi", "Yandex Browser"});
}

}  // namespace

std::string_view device_type(std::string_view text, const Agent& agent) {
  const Name whole(text);
  if (whole.mentions({"Crawler", "Google Web Preview", "PagePeeker", "Parser", "Scanner", "Site24x7",
                      "SiteChecker", "SpeedCurve", "Synthetic"})) {
    return "Robot";
  }
  if (whole.mentions({"Tablet"})) return "Tablet";

  const Name system_name(agent[system]);
  const Name browser_name(agent[browser]);
  if (names_robot(system_name) || names_robot(browser_name)) return "Robot";
  if (names_tablet(system_name) || names_tablet(browser_name) || is_tablet_model(Name(agent[device])))
    return "Tablet";
  if (is_phone_system(system_name) || is_phone_browser(browser_name)) return "Phone";
  if (is_desktop_system(system_name) || is_desktop_browser(browser_name)) return "Desktop";
  return "Other";
}

}  // namespace sluice::user_agent
