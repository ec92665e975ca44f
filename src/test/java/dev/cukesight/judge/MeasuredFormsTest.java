package dev.cukesight.judge;

import dev.cukesight.support.Rig;
import org.junit.jupiter.api.Test;

/** Each form, true and false, on pages whose class names say nothing or say the wrong thing. */
class MeasuredFormsTest {
  private static final String STYLE =
      """
      <style>button{border:0;padding:10px;border-radius:4px;font:inherit} td{padding:8px}
      .p{border-radius:9px;padding:2px 10px;font-size:13px;color:#fff} input{border:2px solid #999;padding:6px}
      svg{width:20px;height:20px;fill:none;stroke:currentColor;stroke-width:2.2;vertical-align:middle}</style>""";

  private static final String ORDERS =
      STYLE
          + """
          <h1>Orders</h1><table><tr><th>Name<th>State<th>Price
          <tr><td><b>Ada</b><td><span class='p danger' style='background:#2e7d32'>Paid</span><td><s>$30</s> <span style='color:#c62828'>$24</span>
          <tr><td>Ben<td><span class=p style='background:#c62828'>Late</span><td><s style='text-decoration:none'>$18</s></table>
          <p><label>Email <input style='border-color:#c62828'></label> <label>City <input></label>
          <p class=feedback style='color:#c62828'>Enter an address
          <p><a href=#>Terms</a> <a href=# style='text-decoration:none'>Help</a>
          <p><button style='background:#1565c0;color:#fff'>Save</button>
          <button style='background:#fff;color:#c62828;box-shadow:0 0 0 2px #c62828'>取消</button>""";

  @Test
  void coloursLetteringPlacesAndCounts() {
    new Rig()
        .expect(
            ORDERS,
            """
            PASSED the badge in the "Ada" row is green
            FAILED the badge in the "Ada" row is red
            PASSED the screen shows 2 badges and a red "Late" badge
            FAILED the screen shows 3 badges
            FAILED the screen shows no red badge
            PASSED the screen shows no blue badge
            PASSED the screen shows 2 rows
            PASSED the "Save" button is blue and has white text
            FAILED the "Save" button has black text
            PASSED the Save button is not green
            PASSED "$24" is red
            FAILED "$18" has red text
            PASSED the "Email" field has a red border
            FAILED the city field has a red border
            PASSED the screen shows an error message
            FAILED the screen shows no error message
            PASSED "Ada" is bold
            FAILED "Ben" is bold
            PASSED "$30" is crossed out
            FAILED "$18" is crossed out
            PASSED the "Terms" link is underlined
            FAILED the "Help" link is underlined
            PASSED the "Ada" row is above the "Ben" row
            FAILED the "Terms" link is above the "Help" link
            FAILED "Help" is to the left of "Terms"
            PASSED the screen is light
            FAILED the screen is dark
            PASSED “取消”按钮有红色边框
            FAILED “取消”按钮在“Save”按钮左边
            PASSED 页面是浅色的
            PASSED the "Save" button has white text and a blue background
            UNDECIDED the screen shows no red button in the dialog
            UNDECIDED the screen shows a cheerful badge
            UNDECIDED the "Save" button is not red and bold
            UNDECIDED nothing is broken""");
  }

  @Test
  void anIconIsToldByItsPixelsBeforeItsName() {
    String tick = "<svg class='%s' viewBox='0 0 24 24'><path d='M4 13l5 5L20 6'/></svg>";
    String box =
        "<svg class='%s' viewBox='0 0 24 24'><path d='M4 7h16M6 7l1 14h10l1-14M9 7V3h6v4'/></svg>";
    new Rig()
        .expect(
            STYLE
                + "<button>%s Approve</button> <button>%s Accept</button> <button>%s Delete</button> <button>%s Bin</button>"
                    .formatted(
                        tick.formatted(""),
                        tick.formatted("icon-trash"),
                        box.formatted("icon-trash"),
                        box.formatted(""))
                + " <button><i class=icon-trash style='display:inline-block;width:16px;height:16px'></i> Remove</button>",
            """
            PASSED the "Approve" button has a tick icon
            FAILED the "Approve" button has a plus icon
            FAILED the "Accept" button has a trash icon
            PASSED the "Delete" button has a trash icon
            FAILED the "Delete" button has a bell icon
            UNDECIDED the "Bin" button has a trash icon
            FAILED the "Remove" button has a trash icon
            UNDECIDED the screen shows no bell icon""");
  }

  @Test
  void aComponentWithNoRoleIsKnownByItsNameAndItsBox() {
    new Rig()
        .expect(
            "<x-button style='display:inline-block;padding:12px;background:#c62828;color:#fff'>Sign out</x-button>"
                + " <span style='border-radius:9px;padding:2px 10px;font-size:13px;background:#d1f1bb'>Ready</span>",
            """
            PASSED the "Sign out" button is red
            FAILED the screen shows no red button
            PASSED the screen shows 1 green badge""");
  }

  @Test
  void whatTheTreeDoesNotListIsNotCalledAbsent() {
    String toast =
        "position:fixed;bottom:20px;left:20px;padding:16px;background:#2e7d32;color:#fff";
    new Rig()
        .expect(
            "<h1>Wallet</h1><div><template shadowrootmode=closed><div style='"
                + toast
                + "'>Card added successfully</div></template></div>",
            """
            UNDECIDED the screen shows no toast
            UNDECIDED nothing is overlapping""");
    new Rig()
        .expect(
            "<h1>Wallet</h1><style>body::after{content:'Card added';" + toast + "}</style>",
            """
            UNDECIDED the screen shows no toast
            PASSED "Card added" is at the bottom left of the screen
            FAILED "Card added" is at the top of the screen""");
  }

  @Test
  void aCheckDoesNotPassWhatAnEyeWouldFail() {
    new Rig()
        .expect(
            """
            <p><label>City <input value=Paris style='color:#fff'></label>
            <div style='border:1px solid'><h3>Backpack</h3><s>$89</s> $69</div>
            <p><button>Close</button> <button>Save</button><p style='margin-top:2000px'><button>Save</button> Far away""",
            """
            FAILED the "City" field shows "Paris"
            UNDECIDED the Backpack costs $89
            FAILED I see "Save" to the left of "Close"
            PASSED I see "Save" to the right of "Close"
            FAILED "Far away" is on the screen
            FAILED the second "Save" button is on the screen
            PASSED the first "Save" button is on the screen
            PASSED I see "Far away"
            FAILED there are 2 "Save" buttons on the screen
            PASSED there are 2 "Save" buttons""");
  }

  @Test
  void whatAPartLacksIsSoughtInAllOfIt() {
    new Rig()
        .expect(
            STYLE
                + """
    <h1>Orders</h1><ul><li>Open<li>Closed</ul><table><tr><td>Ada<td>One<tr><td style='height:900px'>Ben
    <tr><td>Cy<td><img src=/gone.png width=80 height=80><span class=p style='background:#c62828'>Late</span></table>""",
            """
    FAILED the page shows no red badge in the table
    FAILED there is no red badge in the table
    FAILED there is no red badge on the page
    FAILED no image in the table is broken
    FAILED no image on the page is broken
    PASSED the page shows a red badge in the table
    PASSED there is no blue badge in the table
    PASSED there is no red badge in the list
    PASSED nothing in the table is overlapping
    PASSED the screen shows no red badge in the table
    PASSED no image is broken""");
  }

  @Test
  void theLastWordsOfALargeThingCountToo() {
    new Rig()
        .expect(
            "<table style='color:#c62828'>"
                + ("<tr>" + "<td>Late".repeat(9)).repeat(5)
                + "<tr><td style='color:#000'>Paid</table>",
            "UNDECIDED the table has red text");
  }

  @Test
  void anImageThatFailedToLoadIsNotShown() {
    new Rig()
        .expect(
            """
    <style>img{display:block;width:120px;height:80px}</style><h1>Shop</h1><img src=/gone.png alt=Logo>
    <div class=image-error><img src=/lost.png alt=Map></div>""",
            """
    UNDECIDED the screen shows a "Logo" image
    UNDECIDED I see the "Logo" image
    PASSED the "Logo" image is broken
    FAILED the "Map" image is not broken""");
  }

  @Test
  void aNameInTheMarkupProvesAnIconOnlyIfItsPixelsBearItOut() {
    String padlock = "<rect x=4 y=11 width=16 height=10 rx=2 /><path d='M8 11V7a4 4 0 0 1 8 0v4'/>";
    String clock = "<circle cx=12 cy=12 r=9 /><path d='M12 7v5h4'/>";
    String button = "<button><svg class='icon-%s' viewBox='0 0 24 24'>%s</svg> %s</button> ";
    new Rig()
        .expect(
            STYLE
                + button.formatted("lock", padlock, "Secure")
                + button.formatted("trash", clock, "Delete")
                + button.formatted("rocket", clock, "Launch")
                + "<button><i class='fa fa-bell' style='font-style:normal'>&#xf0f3;</i> Alerts</button> <svg role=img aria-label=Acme viewBox='0 0 24 24'>"
                + clock
                + "</svg>",
            """
            PASSED the "Secure" button has a padlock icon
            PASSED I see the padlock icon
            PASSED I see the "Acme" icon
            FAILED the "Secure" button has a clock icon
            UNDECIDED the "Delete" button has a trash icon
            UNDECIDED the "Delete" button has no clock icon
            UNDECIDED I see the trash icon
            UNDECIDED the "Launch" button has a rocket icon
            UNDECIDED I see the rocket icon
            UNDECIDED the "Alerts" button has a bell icon""");
  }

  @Test
  void whatADialogHasIsNotCalledAbsentOrWhole() {
    new Rig()
        .expect(
            STYLE
                + "<ul><li><button>Launch full toast</button></li></ul><dialog id=d><h2>Edit</h2><span onclick='d.close()' style='cursor:pointer'>×</span><p><button style='width:60px;overflow:hidden;white-space:nowrap'>Save all changes</button> <button style='border:2px solid red'>Close</button></dialog><script>d.showModal()</script>",
            """
            UNDECIDED The dialog's buttons are shown in full
            UNDECIDED The dialog has no X
            FAILED the "Save all changes" button is shown in full
            PASSED the "Close" button is fully visible
            PASSED the "Close" button is outlined in red
            FAILED the "Close" button is outlined in green
            PASSED no image has failed to load
            FAILED The dialog has no buttons
            PASSED The dialog's buttons are shown""");
  }

  @Test
  void aCountOnTheScreenLeavesOutWhatIsBelowTheFold() {
    new Rig()
        .expect(
            STYLE
                + "<button>Buy</button> <button>Buy</button><p style='margin-top:2000px'><button>Buy</button>",
            """
            FAILED I can see three "Buy" buttons on the screen
            FAILED the screen shows three "Buy" buttons
            PASSED the screen shows two "Buy" buttons
            PASSED I can see three "Buy" buttons""");
  }
}
