package fastloop.tools.editor;

import fastloop.lang.game.AnalysedFrame;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Place;
import fastloop.lang.source.RealPath;
import fastloop.lang.source.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * The user's files at one moment, with the editor's unsaved texts over those on disk. Each edit
 * gives a new project, which shares what the edit has left valid. Any thread may use a project.
 *
 * <p>Files are known by their real paths, as {@link Document#path} and {@link RealPath#of} give.
 */
public final class EditedProject {
  private final List<Path> roots;
  private final Map<Path, Document> open;
  private final SavedFiles saved;
  private final Analyses analyses;
  private final Workspace workspace;
  private final AtomicBoolean isOutdated;
  private final Map<Path, AnalysedFrame> analysed = new ConcurrentHashMap<>();
  private final Map<Path, List<Diagnostic>> firstFindings = new ConcurrentHashMap<>();
  private final Map<Path, List<Diagnostic>> finalFindings = new ConcurrentHashMap<>();
  private @Nullable FileGraph graph;

  /** With no file open. The roots are the editor's folders, if it has any. */
  public EditedProject(List<Path> roots) {
    this.roots = roots;
    isOutdated = new AtomicBoolean();
    open = Map.of();
    saved = new SavedFiles();
    analyses = new Analyses(saved);
    workspace = new Workspace();
  }

  private EditedProject(EditedProject earlier, List<Path> roots, Map<Path, Document> open) {
    this(earlier, roots, open, earlier.analyses, earlier.isOutdated);
  }

  private EditedProject(
      EditedProject earlier,
      List<Path> roots,
      Map<Path, Document> open,
      Analyses analyses,
      AtomicBoolean isOutdated) {
    this.roots = roots;
    this.open = open;
    this.analyses = analyses;
    this.isOutdated = isOutdated;
    saved = earlier.saved;
    workspace = earlier.workspace.frozenAt(List.of(), earlier.workspace.contents());
  }

  /**
   * After a file is opened or edited. After an edit, whatever would have to check a frame of an
   * earlier version throws {@link OutdatedProject}.
   */
  public EditedProject afterEdit(Document document) {
    if (!open.containsKey(document.path())) {
      return with(document, analyses, isOutdated);
    }
    isOutdated.set(true);
    return with(document, analyses, new AtomicBoolean());
  }

  /** For trying a text out: what is found there is not kept for the user's own texts. */
  public EditedProject with(Document document) {
    return with(document, new Analyses(saved), isOutdated);
  }

  private EditedProject with(Document document, Analyses kept, AtomicBoolean outdated) {
    Map<Path, Document> texts = new LinkedHashMap<>(open);
    texts.put(document.path(), document);
    EditedProject next = new EditedProject(this, roots, texts, kept, outdated);
    next.workspace.setUnsavedText(document.path(), document.unmarkedText());
    return next;
  }

  /** After a file is closed. */
  public EditedProject without(Path file) {
    Map<Path, Document> texts = new LinkedHashMap<>(open);
    texts.remove(file);
    EditedProject next = new EditedProject(this, roots, texts);
    next.workspace.dropUnsavedText(file);
    return next;
  }

  public EditedProject withRoots(List<Path> others) {
    return new EditedProject(this, others, open);
  }

  /** Looks at the disk, and forgets what came from files that have changed. True if any has. */
  public boolean noticeSavedChanges() {
    boolean haveTextsChanged = saved.dropChanged();
    return analyses.dropChanged() || haveTextsChanged;
  }

  /**
   * The version that works from what {@link #noticeSavedChanges} has left, and seeks files anew.
   */
  public EditedProject afterSavedChanges() {
    saved.dropSearches();
    return new EditedProject(this, roots, open);
  }

  void dropIfOutdated() {
    if (isOutdated.get()) {
      throw new OutdatedProject();
    }
  }

  /** For the loaders: it has the unsaved texts, and what has been parsed and decoded. */
  public Workspace workspace() {
    return workspace;
  }

  public Collection<Document> openDocuments() {
    return open.values();
  }

  /** The editor's text of a file, or else the saved text. Empty if there is neither. */
  public Optional<Document> document(Path file) {
    return Optional.ofNullable(open.get(file)).or(() -> saved.document(file));
  }

  /** The document that a place is in, which may be a standard sheet. */
  public Optional<Document> document(Place place) {
    return place.file().path().map(RealPath::of).flatMap(this::document);
  }

  public FileKind kindOf(Path file) {
    return graph().kindOf(file);
  }

  /**
   * The frames within which a file is checked: a frame itself, those that include a sheet or use a
   * sprite, or the one that a play test starts in. A sheet that nothing includes stands for its own
   * frame. Checks nothing, so it is quick.
   */
  public List<Path> framesOf(Path file) {
    return graph().framesOf(file);
  }

  /** All the files of the game, or games, that a file belongs to. Checks nothing. */
  public GameSources gameOf(Path file) {
    return graph().gameOf(file);
  }

  /** A frame as the texts are now. Checks the frame, or waits for a running check, if need be. */
  public AnalysedFrame analyse(Path frame) {
    return analyse(frame, this::dropIfOutdated);
  }

  private AnalysedFrame analyse(Path frame, Runnable beforeWork) {
    AnalysedFrame known = analysed.get(frame);
    if (known == null) {
      known =
          analyses.of(
              frame, workspace.frozenAt(List.of(), graph().contentsFor(frame)), open, beforeWork);
      analysed.put(frame, known);
    }
    return known;
  }

  /** The first of {@link #framesOf}, analysed: enough for a hover, hints or colours. */
  public Optional<AnalysedFrame> analysisOf(Path file) {
    return framesOf(file).stream().findFirst().map(this::analyse);
  }

  /**
   * For completion: the latest analysis of a file's first frame that had all its declarations. Its
   * places may be in older texts. Waits for a check only if the frame has never had any.
   */
  public Optional<AnalysedFrame> recentAnalysisOf(Path file) {
    return framesOf(file).stream()
        .findFirst()
        .map(it -> analyses.recent(it).orElseGet(() -> analyse(it, () -> {})));
  }

  /**
   * The errors and warnings in a file, with their edits: those of all frames once those are
   * checked, and until then those of the first.
   */
  public List<Diagnostic> diagnosticsOf(Path file) {
    return Optional.ofNullable(finalFindings.get(file)).orElseGet(() -> firstFindings(file));
  }

  List<Diagnostic> firstFindings(Path file) {
    List<Diagnostic> known = firstFindings.get(file);
    if (known == null) {
      known = Findings.first(this, file);
      firstFindings.put(file, known);
    }
    return known;
  }

  /** Also lets go of the frames of games that have no file open. */
  Map<Path, List<Diagnostic>> allFindings() {
    Map<Path, List<Diagnostic>> all = Findings.all(this);
    finalFindings.putAll(all);
    dropIfOutdated();
    analyses.keepOnly(analysed.keySet());
    return all;
  }

  List<Diagnostic> testFindings(Path test) {
    List<Diagnostic> found = Findings.ofTest(this, test);
    finalFindings.put(test, found);
    return found;
  }

  synchronized FileGraph graph() {
    if (graph == null) {
      List<Path> files = new ArrayList<>(open.keySet());
      YamlSearch.folders(roots, open.keySet())
          .forEach(folder -> files.addAll(saved.yamlFilesBelow(folder)));
      graph = new FileGraph(files, file -> saved.linksOf(file, open.get(file), workspace));
    }
    return graph;
  }
}
