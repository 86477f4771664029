package fastloop.vocabulary;

import java.util.List;

/** A choice of words that can be written in several ways. Other enums are spelt by toString. */
interface Spelt {
  List<String> spellings();
}
