//! Controls and dialogs, worked as a user would.

mod dialogs;
mod lists;
mod menus;
mod monkey;
mod simple;
mod tables;
mod text;

/// Gives `event` a sub that writes these expressions, with `,` between them and `;` after.
fn logging(event: &str, expressions: &str) -> String {
    let sub = format!("On{}", event.replace('.', ""));
    let writes: Vec<_> = expressions.split("; ").map(|expression| format!("TextWindow.Write({expression})")).collect();
    let writes = writes.join("\nTextWindow.Write(\",\")\n");
    format!("{event} = {sub}\nSub {sub}\n{writes}\nTextWindow.Write(\";\")\nEndSub\n")
}

/// The same for when F1 is let go, which no control keeps from the window.
fn on_f1(expressions: &str) -> String {
    let log = logging("GraphicsWindow.KeyUp", expressions);
    log.replace("Sub OnGraphicsWindowKeyUp\n", "Sub OnGraphicsWindowKeyUp\nIf GraphicsWindow.LastKey = \"F1\" Then\n")
        .replace("EndSub", "EndIf\nEndSub")
}
