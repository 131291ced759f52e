import intake from "../intake/controls.css";
import controls from "../theme/controls.css";
import tokens from "../theme/tokens.css";
import findings from "./findings.css";
import lab from "./lab.css";
import { HexLab } from "./lab.ts";
import { HexLearning } from "./learning.ts";

const sheet = new CSSStyleSheet();
sheet.replaceSync([tokens, controls, intake, findings, lab].join("\n"));
document.adoptedStyleSheets = [sheet];

customElements.define("hex-learning", HexLearning);
customElements.define("hex-lab", HexLab);
