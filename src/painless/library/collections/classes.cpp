#include "painless/library/collections/classes.hpp"

#include <vector>

#include "painless/library/groups.hpp"

namespace sluice::painless {
namespace collections {
extern const Class algorithms_class, arrays_class, objects_class, iterable_class,
    collection_augmentation_class, map_augmentation_class, bit_set_class, collection_class, comparator_class,
    queue_class, deque_class, array_deque_class, sequential_list_class, linked_list_class, stack_class,
    collections_class, path_root_class, iterator_class, list_iterator_class, enumeration_class, list_class,
    random_access_class, abstract_collection_class, abstract_list_class, array_list_class, sub_list_class,
    fixed_size_list_class, unmodifiable_list_class, map_class, abstract_map_class, hash_map_class,
    linked_hash_map_class, tree_map_class, entry_class, node_class, simple_entry_class, immutable_entry_class,
    sorted_map_class, navigable_map_class, sorted_set_class, navigable_set_class, any_optional_class,
    optional_class, optional_int_class, optional_long_class, optional_double_class, abstract_queue_class,
    priority_queue_class, set_class, abstract_set_class, values_class, entry_set_class, key_set_class,
    sorted_key_set_class, hash_set_class, hash_table_class, linked_hash_set_class, tree_set_class,
    vector_class;
}

Classes collection_classes() {
  using namespace collections;
  static const std::vector<const Class*> classes = [] {
    std::vector<const Class*> all{&algorithms_class,
                                  &arrays_class,
                                  &objects_class,
                                  &iterable_class,
                                  &collection_augmentation_class,
                                  &map_augmentation_class,
                                  &bit_set_class,
                                  &collection_class,
                                  &comparator_class,
                                  &queue_class,
                                  &deque_class,
                                  &array_deque_class,
                                  &sequential_list_class,
                                  &linked_list_class,
                                  &stack_class,
                                  &collections_class,
                                  &path_root_class,
                                  &iterator_class,
                                  &list_iterator_class,
                                  &enumeration_class,
                                  &list_class,
                                  &random_access_class,
                                  &abstract_collection_class,
                                  &abstract_list_class,
                                  &array_list_class,
                                  &sub_list_class,
                                  &fixed_size_list_class,
                                  &unmodifiable_list_class,
                                  &map_class,
                                  &abstract_map_class,
                                  &hash_map_class,
                                  &linked_hash_map_class,
                                  &tree_map_class,
                                  &entry_class,
                                  &node_class,
                                  &simple_entry_class,
                                  &immutable_entry_class,
                                  &sorted_map_class,
                                  &navigable_map_class,
                                  &sorted_set_class,
                                  &navigable_set_class,
                                  &any_optional_class,
                                  &optional_class,
                                  &optional_int_class,
                                  &optional_long_class,
                                  &optional_double_class,
                                  &abstract_queue_class,
                                  &priority_queue_class,
                                  &set_class,
                                  &abstract_set_class,
                                  &values_class,
                                  &entry_set_class,
                                  &key_set_class,
                                  &sorted_key_set_class,
                                  &hash_set_class,
                                  &hash_table_class,
                                  &linked_hash_set_class,
                                  &tree_set_class,
                                  &vector_class};
    for (const Class& each : function_classes()) all.push_back(&each);
    return all;
  }();
  return classes;
}

}  // namespace sluice::painless
