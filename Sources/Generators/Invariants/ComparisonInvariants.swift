import DiffModel

// Gate 3: which new values run a body.
extension Invariant {
  static let equatableFirst: Invariant = Invariant(
    name: "equatable-first",
    claim: "What a == ignores never runs the body, and when it says unequal the body runs.",
    aim: Aim(with: [.partialEquality, .equality, .structs])
  ) { exam in
    exam.forEachView { view, frame in
      if view.offer?.certainly(.equality) == true {
        exam.expectRun(of: view, in: frame, since: "a == says unequal")
      }
      if let change = view.quietOffer, change.usesWrittenEquality, change.differs == .no {
        exam.expectSkip(of: view, in: frame, since: "its == says equal")
      }
    }
  }

  static let structsCompareRecursively: Invariant = Invariant(
    name: "structs-compare-recursively",
    claim:
      "A change to one leaf at any depth runs the body, used or not; with no change it is skipped.",
    profiles: .allButEager,
    aim: Aim(
      with: .structs,
      without: [.partialEquality, .closures, .boxes, .observables, .observableObjects, .untracked])
  ) { exam in
    exam.forEachView { view, frame in
      guard let change = view.quietOffer, change.isAllValues, !change.hidesChange else { return }
      if change.differs == .yes {
        exam.expectRun(of: view, in: frame, since: "a leaf of its value changed")
      }
      if change.differs == .no {
        exam.expectSkip(of: view, in: frame, since: "no leaf of its value changed")
      }
    }
  }

  static let referencesCompareByIdentity: Invariant = Invariant(
    name: "references-compare-by-identity",
    claim:
      "A new object runs the body, whatever it holds; the same object with new contents does not.",
    profiles: .allButEager,
    aim: Aim(with: [.boxes, .untracked], without: [.partialEquality, .equality, .macro])
  ) { exam in
    exam.forEachView { view, frame in
      if view.offer?.certainly(.object) == true {
        exam.expectRun(of: view, in: frame, since: "it was given another object")
      }
      if let change = view.quietOffer, change.keepsObject, change.differs == .no {
        exam.expectSkip(of: view, in: frame, since: "it was given the same object")
      }
    }
  }

  static let stateCapturingClosureInvalidates: Invariant = Invariant(
    name: "state-capturing-closure-invalidates",
    claim: "A child given a closure that captures state runs whenever its parent does.",
    aim: Aim(with: .closures, without: [.partialEquality, .macro])
  ) { exam in
    exam.forEachView { view, frame in
      guard view.offer?.certainly(.stateCapturingClosure) == true else { return }
      exam.expectRun(of: view, in: frame, since: "it was given a closure that captures state")
    }
  }

  static let plainClosureIsStable: Invariant = Invariant(
    name: "plain-closure-is-stable", claim: "A closure that captures nothing adds no run.",
    profiles: .allButEager,
    aim: Aim(with: .closures, allowing: [.buttons, .branches, .childState])
  ) { exam in
    exam.forEachView { view, frame in
      guard let change = view.quietOffer, change.hasPlainClosure, change.differs == .no else {
        return
      }
      exam.expectSkip(
        of: view, in: frame, since: "all that is new is a closure that captures nothing")
    }
  }

  static let oneUnstablePropertySpoilsTheView: Invariant = Invariant(
    name: "one-unstable-property-spoils-the-view",
    claim:
      "One closure that captures state, or one fresh UUID, runs a view whatever its other properties are.",
    aim: Aim(with: [.closures, .freshValues], without: .partialEquality)
  ) { exam in
    exam.forEachView { view, frame in
      guard let change = view.offer, view.type.fields.count > 1,
        change.certainly(.stateCapturingClosure) || change.certainly(.freshValue)
      else { return }
      exam.expectRun(of: view, in: frame, since: "one of its properties is new every time")
    }
  }

  static let passedClosureIsEqual: Invariant = Invariant(
    name: "passed-closure-is-equal",
    claim: "A closure that a view only passes along adds no run, whatever it captures.",
    profiles: .allButEager,
    aim: Aim(
      with: [.closures, .childState, .relays], allowing: [.buttons, .observables, .bindings]
    )
  ) { exam in
    exam.forEachView { view, frame in
      guard view.quietOffer?.usesOwnEquality == false, let parent = view.parent,
        let before = view.before,
        parent.isKnown, parent.parent != nil,
        parent.isOffered == .no || parent.input?.differs == .no
      else { return }
      var passesAlong = false
      let isRestTheSame = zip(before.value.fields, view.after.value.fields).allSatisfy { old, new in
        guard let closure = new.asClosure else { return old.isScalar(equalTo: new) }
        let isParents = parent.after.value.fields.contains { $0.asClosure === closure }
        passesAlong = passesAlong || isParents
        return isParents && exam.transcript.areSame(old, new)
          && parent.after.value.fields.count { $0.asClosure?.function == closure.function } == 1
      }
      guard passesAlong, isRestTheSame else { return }
      exam.expectSkip(of: view, in: frame, since: "its closure was only passed along")
    }
  }
}
