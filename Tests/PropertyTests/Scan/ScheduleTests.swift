import ScreenCheck
import Testing

@Suite struct ScheduleTests {
  @Test func timeGoesWhereCoverageStillGrows() {
    var (schedule, rounds) = (Schedule(viewCount: 3), [0, 0, 0])
    while rounds[0] < 100 {
      for (view, round) in schedule.next(2, repeats: true) {
        // The first goes on growing, the second does not, and the third cannot be run.
        var scan = ViewScan(skippedBecause: "")
        if view < 2 { scan.status = .whole }
        scan.coverage = [view == 0 ? round : 0]
        schedule.record(scan, of: view)
        rounds[view] += 1
      }
    }
    #expect(rounds == [100, 7, 1])
    #expect(schedule.next(2, repeats: false).isEmpty)
  }
}
