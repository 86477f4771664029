package fastloop.game;

import fastloop.script.Probe;
import fastloop.vocabulary.Vocabulary;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** All that decides what a game's files are compiled to. */
record Request(
    Path path,
    Vocabulary vocabulary,
    List<String> watches,
    List<Probe> probes,
    Map<String, String> overrides) {}
