import { openDialog } from "../shared/dialog.js";
import { icon } from "../shared/icons.js";

export function openPermissionPrompt() {
  return openDialog({
    variant: "permission",
    lead: icon("bell"),
    title: "Allow Fern & Clay to send you notifications?",
    actions: [
      { label: "Allow", kind: "secondary" },
      { label: "Don't allow", kind: "secondary" },
    ],
  });
}
