#pragma once

#include "upgrade/comparison.hpp"

/// Rewrites that spell out what the older release did by itself.
namespace sqlexplain {

/// Writes the older release's casts on the operands of a site. With `after`, only on those that
/// the newer release converts differently.
Edits spelled_operand_casts(const SiteMap& before, const Site& site, const SiteMap* after,
                            const Dialect& target);

/// Writes the older release's cast on one value. Empty if it had none.
Edits spelled_cast(const SiteMap& before, const Site& site, const Dialect& target);

/// Casts a column of the result back to its old type.
Edits column_cast(const Analysis& before, std::size_t column, Type now, const Dialect& target);

/// Gives an expression of a select list a name.
Edit alias_edit(Span expression, std::string_view name);

/// The same edits with CAST for `try_cast`, which older releases lack. Empty if they have none.
Edits with_plain_casts(Edits edits);

/// Gives a column the name that it had. Empty if it has an alias, or comes from `*`.
Edits column_alias(const Analysis& before, std::size_t column);

/// Gives each select item without an alias the name that it had.
Edits column_aliases(const Analysis& before);

/// Where the key of a SET stands. Empty for any other statement.
Span span_of_set_key(const Analysis& analysis);

/// Alternatives for a statement that `target` rejects with an error at `span` of the original text.
/// `sites` is null for a command without a query.
std::vector<Edits> rewrites_for_error(const Analysis& before, const SiteMap* sites,
                                      const SqlError& error, Span span, const Dialect& target);

}  // namespace sqlexplain
