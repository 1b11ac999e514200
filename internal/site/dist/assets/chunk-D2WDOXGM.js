//# allFunctionsCalledOnLoad
import{Zd as e}from"./chunk-6NGWDYDK.js";function o(t){!t.target.closest(".stage-actions")||t.detail<2||(t.preventDefault(),t.stopPropagation())}function c({children:t}){return e("div",{onClickCapture:o,children:t})}export{c as a};
