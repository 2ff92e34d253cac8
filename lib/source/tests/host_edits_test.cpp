#include "base/tests/testing.hpp"

#include "source/files.hpp"
#include "source/hosts/embedding.hpp"
#include "source/hosts/host_script.hpp"
#include "source/hosts/modules.hpp"

using namespace sqlexplain;

namespace {

/// The pattern as the file gets it, for an edit of what follows `SELECT `.
std::string fitted(const char* file, std::string code, std::string pattern) {
  Modules modules([](const std::string& path) -> DocumentRef { throw UsageError(path); });
  const Script script =
      host_script(as_host_document(std::make_shared<Document>(file, std::move(code))), modules);
  const WrittenStatement& statement = script.statements.at(0);
  const Span item{7, static_cast<std::uint32_t>(statement.text.size())};
  Edits edits{{item, std::move(pattern), {item}}};
  return fit_to_host(edits, *statement.embedding) ? edits[0].pattern : "refused";
}

}  // namespace

TEST_CASE("new text is quoted as its literal needs") {
  const std::string pattern = R"(f({0}, '\d%$', "`"))";
  CHECK(fitted("a.py", "spark.sql('SELECT a')", pattern) == R"(f({0}, \'\\d%$\', "`"))");
  CHECK(fitted("a.py", R"(spark.sql("SELECT a" % ()))", pattern) == R"(f({0}, '\\d%%$', \"`\"))");
  CHECK(fitted("a.scala", R"(spark.sql(s"SELECT a"))", "f({0}, '$')") == "f({0}, '$$')");
  CHECK(fitted("a.scala", R"(spark.sql("""SELECT a"""))", R"(f({0}, '\d'))") == R"(f({0}, '\d'))");
  CHECK(fitted("a.sh", R"(hive -e "SELECT a")", pattern) == R"(f({0}, '\\d%\$', \"\`\"))");
  CHECK(fitted("a.sh", "hive -e 'SELECT a'", "f({0}, 'x')") == R"(f({0}, '\''x'\''))");
  CHECK(fitted("a.ipynb",
               R"json({"cells": [{"cell_type": "code", "source": "spark.sql('SELECT a')"}]})json",
               R"(f({0}, 'x', "y"))") == R"(f({0}, \\'x\\', \"y\"))");
}

TEST_CASE("an edit that its literal cannot hold is refused") {
  CHECK(fitted("a.py", "spark.sql(r'SELECT a')", "f({0}, 'x')") == "refused");
  CHECK(fitted("a.py", "spark.sql(f'SELECT {a}')", "1") == "refused");
  CHECK(fitted("a.py", "spark.sql(f'SELECT {a}')", "{0} + {0}") == "{0} + {0}");
  CHECK(fitted("a.py", "spark.sql('SELECT %s' % a)", "{0} + {0}") == "refused");
  CHECK(fitted("a.py", R"(spark.run('hive -e "SELECT a"'))", "f({0})") == "refused");
}
