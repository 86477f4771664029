package fastloop.lang.vocabulary;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The words by which a newcomer looks for a sentence, and which sentences are used the most. */
public final class PlainWords {
  /** Each line is a sentence's class and method, and its words. The commonest stand first. */
  private static final Map<String, List<String>> OF_SENTENCES =
      table(
          """
          Overlaps.collision: hit hits touch touches collide collides bump crash collect pickup meet
          Overlaps.overlaps: touch touches touching hit hits collide collision inside
          Controls.holds: key keyboard button held move walk run input joystick gamepad controller
          Controls.pressed: key keyboard button press jump shoot fire input joystick gamepad
          Keys.keyPressed: key keyboard press pressed jump space
          Keys.keyHeld: key keyboard hold held down
          Flow.startOfFrame: begin beginning level scene first setup
          Timing.every: timer time second seconds interval repeat spawn clock
          Comparisons.equal: compare equals same score lives health
          Comparisons.greater: compare greater more bigger above score
          Comparisons.lessOrEqual: compare dead die health lives
          Comparisons.less: compare less fewer smaller below
          Overlaps.overlapsBackdrop: wall ground floor solid touch hit collide obstacle platform ladder
          Space.standsOnScenery: ground floor land landed grounded jump
          Keys.mouseClickedOn: click mouse tap touch
          Keys.mouseClicked: click mouse tap touch
          Flow.once: first single
          Flow.onlyOneAction: once single
          Instances.destroy: kill delete remove die dead death disappear despawn collect
          Instances.create: spawn make new add place drop appear instantiate
          Placing.setPosition: move place put teleport go respawn
          Motion.moveBy: walk run go fall push jump
          ValueChanges.set: change variable assign store
          ValueChanges.add: increase plus score points count heal gain
          ValueChanges.subtract: decrease minus reduce lose damage hurt health lives
          TextObjects.setText: write say print show display label message string score
          TextObjects.counter: bar health score number
          Animating.change: animate play sprite picture image
          Sounds.play: sound audio noise effect sfx beep
          Frames.jump: level next go goto scene room stage screen menu win change load
          Frames.restartFrame: level retry again reset die lose game over
          Timing.waitFor: delay sleep pause later after timer time
          Placing.x: move left right horizontal
          Placing.y: move up down vertical jump fall
          Placing.angle: rotate rotation turn spin direction
          Motion.moveAtAngle: forward fly bullet speed direction
          Motion.moveToward: chase follow approach seek
          Motion.moveUntilBlocked: walk wall solid slide
          Instances.createOnActionPoint: shoot fire launch throw bullet spawn
          Instances.createFrom: spawn shoot drop
          Showing.hide: hide vanish disappear
          Showing.reappear: show appear unhide
          ScreenEffects.flash: blink hurt hit damage
          Timers.start: cooldown countdown clock time
          Timers.timerOfFrameStart: countdown clock time
          Timers.ends: cooldown countdown finished time
          Timers.timerOfFrameEnds: countdown finished time
          Following.follow: camera scroll view screen
          Sounds.playMusic: song tune soundtrack background
          Emitting.emitFrom: particles explosion explode sparks smoke dust
          Emitting.emitHere: particles explosion explode sparks smoke dust
          ScreenEffects.shake: camera screen screenshake earthquake rumble
          Motion.turnToPoint: look aim face point rotate
          Pathfinding.chase: chase follow pathfinding hunt
          Placing.xScale: size grow shrink bigger smaller resize flip mirror stretch
          Placing.yScale: size grow shrink bigger smaller resize flip stretch
          Showing.opacity: transparent transparency alpha fade
          Showing.tint: color colour paint
          Tweening.position: glide slide smooth move
          Tweening.anyValue: smooth animate gradually
          Space.isWithin: near close distance range
          Space.isInPlayArea: outside leaves leave edge offscreen bounds fall
          Viewing.isOnScreen: offscreen outside view
          Seeing.canSee: sight look spot vision
          Motion.isBlocked: wall bounce stuck
          Animating.isOver: finished ends done
          Keys.mouseIsOver: hover cursor
          Comparisons.isOn: flag true switch
          Comparisons.isOff: flag false switch
          ValueChanges.setOn: flag true enable switch
          ValueChanges.setOff: flag false disable switch
          ValueChanges.toggle: flag switch flip
          Maths.random: chance dice luck
          Maths.randomBetween: random between range dice
          ListExpressions.choose: random pick
          Instances.count: count number many amount left
          Keys.pointerX: mouse cursor pointer
          Keys.pointerY: mouse cursor pointer
          Keys.dragX: mouse finger swipe touch
          Keys.dragY: mouse finger swipe touch
          Picks.pickOne: random choose select
          Picks.pickLowest: nearest closest smallest weakest
          Picks.pickHighest: farthest furthest biggest strongest
          Picks.forEach: every all loop
          Repeating.repeat: loop
          Timers.pause: freeze stop
          Timers.resume: continue unfreeze
          Frames.endApplication: quit exit close game
          Frames.restartApplication: new game over reset
          Saving.save: checkpoint progress
          Saving.load: continue checkpoint progress
          Functions.raise: broadcast message send event
          Functions.onSignal: receive message event
          Logging.number: print debug console
          Viewing.center: camera scroll view
          Viewing.zoomTo: camera
          ScreenEffects.fadeBlack: transition black dark
          Sounds.setMainVolume: mute loud quiet
          Sounds.stopAll: mute silence
          Maths.clamp: limit
          Maths.squareRoot: sqrt square root
          Texts.text: string convert
          Texts.length: length
          """);

  /** Words for all the sentences of a class. */
  private static final Map<String, List<String>> OF_TOPICS =
      table(
          """
          Sounds: sound audio
          Pitches: sound audio
          MusicFades: sound audio song
          Viewing: camera
          Following: camera
          Emitting: particles
          Controls: input
          Keys: input
          WheelAndSticks: input
          Rebinding: controls remap
          Lists: list array inventory
          ListOrder: list array
          Tiles: tile map
          Pathfinding: pathfinding
          Texts: text string
          """);

  private static final List<String> COMMONEST_FIRST = List.copyOf(OF_SENTENCES.keySet());

  private PlainWords() {}

  /** In lower case. */
  public static List<String> of(Declaration declaration) {
    String topic = declaration.method().getDeclaringClass().getSimpleName();
    return Stream.concat(
            OF_SENTENCES.getOrDefault(declaration.toString(), List.of()).stream(),
            OF_TOPICS.getOrDefault(topic, List.of()).stream())
        .toList();
  }

  /** From 0 for the commonest sentence; all the rare ones have the same, highest rank. */
  public static int rank(Declaration declaration) {
    int rank = COMMONEST_FIRST.indexOf(declaration.toString());
    return rank < 0 ? COMMONEST_FIRST.size() : rank;
  }

  /** The sentences and classes that have words. */
  static Set<String> subjects() {
    return Set.copyOf(
        Stream.concat(COMMONEST_FIRST.stream(), OF_TOPICS.keySet().stream()).toList());
  }

  private static Map<String, List<String>> table(String lines) {
    Map<String, List<String>> table = new LinkedHashMap<>();
    for (String line : lines.lines().toList()) {
      int colon = line.indexOf(':');
      table.put(line.substring(0, colon), List.of(line.substring(colon + 2).split(" ")));
    }
    return table;
  }
}
