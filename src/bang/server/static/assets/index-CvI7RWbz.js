var e=Array.isArray,t=Array.prototype.indexOf,n=Array.prototype.includes,r=Array.from,i=Object.defineProperty,a=Object.getOwnPropertyDescriptor,o=Object.getOwnPropertyDescriptors,s=Object.prototype,c=Array.prototype,l=Object.getPrototypeOf,u=Object.isExtensible,d=Object.prototype.hasOwnProperty,f=()=>{};function p(){var e,t;return{promise:new Promise((n,r)=>{e=n,t=r}),resolve:e,reject:t}}function m(e,t){if(Array.isArray(e))return e;if(t===void 0)return Array.from(e);if(!(Symbol.iterator in Object(e))){let n=Math.min(t,e.length);return Array.from({length:n},(t,n)=>e[n])}let n=[];for(let r of e)if(n.push(r),n.length===t)break;return n}var h=1<<24,g=2048,_=4096,v=8192,y=16384,b=32768,x=1<<25,S=65536,C=1<<19,ee=1<<28,te=1<<21,ne=1<<22,re=1<<23,ie=1<<26,ae=Symbol(`$state`),oe=Symbol(`component`),se=Symbol(`legacy props`),ce=Symbol(`attributes`),le=Symbol(`class`),ue=Symbol(`style`),de=Symbol(`text`),fe=Symbol(`form reset`),pe=!!globalThis.document?.contentType&&globalThis.document.contentType.includes(`xml`),me={},he=Symbol(`uninitialized`);function ge(e){console.warn(`https://svelte.dev/e/hydration_mismatch`)}function _e(e){console.warn(`https://svelte.dev/e/svelte_boundary_reset_noop`)}var w=!1;function ve(e){w=e}var ye=!1;function be(e){ye=e}var T;function xe(e){if(e===null)throw ge(),me;return T=e}function Se(){return xe(si(T))}function E(e){if(w){if(si(T)!==null)throw ge(),me;T=e}}function Ce(e=1){if(w){for(var t=e,n=T;t--;)n=si(n);T=n}}function we(e=!0){for(var t=0,n=T;;){if(mi(n)===8){var r=xi(n)??``;if(r===`]`){if(t===0)return n;--t}else(r===`[`||r===`[!`||r.startsWith(`[?`)||r[0]===`[`&&!isNaN(Number(r.slice(1))))&&(t+=1)}var i=si(n);e&&bi(n),n=i}}function Te(e){if(!e||mi(e)!==8)throw ge(),me;return xi(e)??``}function Ee(e){return e===this.v}function et(e){return!function(e,t){return e==e?e!==t||typeof e==`object`&&!!e||typeof e==`function`:t==t}(e,this.v)}function tt(e){throw Error(`https://svelte.dev/e/lifecycle_outside_component`)}function nt(e){throw Error(`https://svelte.dev/e/effect_update_depth_exceeded`)}function rt(e){throw Error(`https://svelte.dev/e/invalid_bundler_config`)}function it(e){throw Error(`https://svelte.dev/e/svelte_boundary_reset_onerror`)}var at=[];function ot(){var e=at;at=[],function(e){for(var t=0;t<e.length;t++)e[t]()}(e)}function st(e){if(at.length===0&&!hn){var t=at;queueMicrotask(()=>{t===at&&ot()})}at.push(e)}function ct(){for(;at.length>0;)ot()}var lt=~(g|_);function ut(e,t){e.f=e.f&lt|t}function dt(e){e.f&512||e.edges===null?ut(e,0):ut(e,_)}function ft(e){let t=e.p;for(;t!==null&&t.c===null;)t=t.p;return t?.c??null}function pt(e,t){return e===null&&tt({name:t}),e.c??=new Map(ft(e)||void 0)}var mt=null;function ht(e){mt=e}function D(e,t=!1,n){mt={p:mt,i:!1,c:null,e:null,s:e,x:null,r:R,l:null}}function O(e){var t=mt,n=t.e;if(n!==null){t.e=null;for(var r of n)da(r)}return e!==void 0&&(t.x=e),t.i=!0,mt=t.p,gt(e)}function gt(e={}){return i(e,oe,{value:!0}),e}function _t(){return!0}var vt=null;function yt(e,t,n,r){r(t.map(_t()?xt:St))}function bt(e){for(;e.merged!==null;)e=e.merged;return e}function xt(e){var t=2|g;return R!==null&&(R.f|=C),{ctx:mt,deps:null,dv:null,edges:null,effects:null,equals:Ee,f:t,fn:e,reactions:null,mv:0,rv:0,v:he,wv:0,parent:R,ac:null}}function k(e){let t=xt(e);return So(t),t}function St(e){let t=xt(e);return t.equals=et,t}function Ct(e){var t=e.effects;if(t!==null){e.effects=null;for(var n=0;n<t.length;n+=1)wa(t[n])}}function wt(e){var t=R,n=e.parent;if(!po&&n!==null&&e.v!==he&&n.f&24576)return console.warn(`https://svelte.dev/e/derived_inert`),dt(e),e.v;bo(n);try{return Ct(e),Cs(e)}finally{bo(t)}}function Tt(e){var t=e;if(bs(t)){var n=pn?.records,r=n?.get(t),i=r===void 0?null:vs(t);if(r!==void 0&&hs(r.deps,r.dv,i)){if(ys(i))return;n.delete(t),nc(t,r)}else wt(t)}}function Et(e){return e}function en(e){if(e.effects!==null)for(let t of e.effects)t.teardown&&t.fn!==null&&cc(t)}var tn=null,nn=null,rn=null,an=null,on=null;function sn(e){on=e}function cn(e){var t=on={reverted_values:new Map(on?.reverted_values),derived_cache:null,parent:on};for(let[n,r]of e??[])t.reverted_values.set(n,r);return t}function ln(e,t){for(var n=on;n!==null;n=n.parent){var r=n.reverted_values;if(t!==void 0){var i=r.get(e);if(i===void 0||i.v===dn(e))continue;r.set(t,{v:t.v,wv:ps(),e:!1,assigned:!1})}r.delete(e),n.derived_cache?.clear()}}var un=null;function dn(e){return(un?.get(e)??e).v}var fn=null,pn=null,mn=null,hn=!1,gn=null,_n=null,vn=0,yn=0;function bn(){return++yn}var xn=1,Sn=null,Cn=0,wn=[],Tn=[],En=class e{id=xn++;started=!1;linked=!0;prev=null;next=null;async_deriveds=null;current=new Map;previous=new Map;records=null;folded=[];#e=null;#t=null;#n=null;#r=[];#i=null;#a=null;#o=[];#s=null;#c=null;is_fork=!1;merged=null;merge_requests=null;constructor(){nn===null?tn=nn=this:(nn.next=this,this.prev=nn),nn=this}#l(){return!1}#u(e){if(this.#s?.has(e))return!0;if(this.#c?.has(e))return!1;if(e.f&268435456)return!0;for(var t=this.folded.length-1;t>=0;t--){var n=this.folded[t];if(n.#s?.has(e))return!0;if(n.#c?.has(e))return!1}return!1}is_skipped(e){for(var t=e;t!==null;t=t.parent)if(this.#u(t))return!0;return!1}is_blocked_by(e,t=null){return!1}is_boundary_ready(e){return!0}skip_effect(e){(this.#s??=new Set).add(e),this.#c?.delete(e)}unskip_effect(e){(this.#s?.delete(e)||!this.#c?.has(e)&&e.f&268435456)&&this.revalidate_branch(e),(this.#c??=new Set).add(e)}get has_skipped_branches(){return this.#s!==null&&this.#s.size>0}unskip_new_effect(e){(this.#c??=new Set).add(e)}revalidate_branch(e){for(var t=e.first;t!==null;t=t.next){var n=t.f;!(n&24576)&&!this.#u(t)&&(!(n&131168)&&t.fn!==null&&this.schedule(t,_),this.revalidate_branch(t))}}#d(e){var t=[];for(let i of this.#o)if(!(i.f&24576||!(i.f&6144))){for(var n=i,r=!1;n.parent!==null;)if((n=n.parent).f&96){if(n.wv===e){r=!0;break}n.wv=e}r||t.push(n)}return this.#o=[],t}#f(){for(var e=this;e!==null;)e=e.#p()}#p(){if(rn=an=this,this.#n!==null&&this.#r.length>0){for(let e of this.#r){var t=this.#n.get(e)??0;t<=1?this.#n.delete(e):this.#n.set(e,t-1)}this.#r.length=0}if(on?.derived_cache?.clear(),this.started=!0,Sn=this.id,this.#a!==null){for(let[e,t]of this.#a)this.#x(e,t);this.#a.clear()}this.activate();var n=gn=[],r=[],i=_n=[];for(Cn+1;this.#o.length>0;){vn++>1e3&&(this.#C(),nr());var a=++Cn,o=this.#d(a);wn.push(o),Tn.push(a);try{for(let e=0;e<o.length;e++){var s=o[e];s.f&16384||this.#m(s,n,r,a)}}catch(e){let t=this.#l();if(t)this.#y(r),this.#y(n),this.#y(this.#o),this.#y(i);else{for(let e of this.#o)ut(e,0);for(let e of i)ut(e,0)}this.#o=[];for(let e of o)hr(e,0);throw t||this.discard(),e}finally{wn.pop(),Tn.pop()}if(this.#o.length>0){for(let e of r)this.#o.push(e);for(let e of n)this.#o.push(e);r.length=0,n.length=0}}if(rn=null,i.length>0){var c=e.ensure();for(let e of i)e.f&6144&&c.schedule(e,_)}if(_n=gn=null,this.merge_requests!==null&&this.merge_requests.size>0){let e=Array.from(this.merge_requests,bt).filter(e=>e!==this&&e.linked&&!e.is_fork).sort((e,t)=>e.id-t.id);if(this.merge_requests.clear(),e.length>0){this.#y(r),this.#y(n);for(var l=this,u=e.length;u--;){var d=e[u];d!==l&&(d.#_(l),l=d)}return l}}let f=this.#h();if(f)return this.#y(r),this.#y(n),f.#_(this),f;this.#S(!0),this.#b(this.#e);var p=rr,m=ir;try{rr=!0,cr(n,cr(r))}finally{rr=p,ir=m}this.#i?.resolve();var h=rn;if(this.#n?.size||this.#o.length!==0&&h===null||this.#C(),h!==null&&on!==null)for(let[e,t]of on.reverted_values)h.previous.get(e)?.wv!==t.wv&&on.reverted_values.delete(e);return h}#m(e,t,n,r){e.wv=r-1;for(var i=e.first;i!==null;){var a=i.f,o=!!(a&96);if(!(o&&i.wv<r||a&139264||this.#u(i))&&i.fn!==null){o?a&64&&(i.wv=r-1):a&4?t.push(i):a&1048576?n.push(i):bs(i)&&cc(i);var s=i.first;if(s!==null){i=s;continue}}for(;i!==null;){var c=i.next;if(c!==null){i=c;break}i=i.parent}}}#h(){for(var e=this.prev;e!==null;e=e.prev)if(!e.is_fork&&this.#g(e))return e;return null}#g(e){for(let t of this.current.keys())if(e.current.has(t))return!0;return!1}#_(e){if(e.merge_requests!==null){for(let t of e.merge_requests)(this.merge_requests??=new Set).add(t);e.merge_requests.clear()}for(let[t,n]of e.current){if(!this.previous.has(t)){let n=e.previous.get(t);n&&this.previous.set(t,n)}this.current.set(t,n)}for(let[t,n]of e.records??[])t.f&16||(this.records?.get(t),(this.records??=new Map).set(t,n),e.records?.delete(t));if(e.#r.length>0){for(let t of e.#r)this.#r.push(t);e.#r.length=0}if(e.#a!==null){for(let[t,n]of e.#a)this.#v(t,n);e.#a.clear()}let t=()=>e.discard();this.oncommit(t),this.ondiscard(t),e.merged=this,e.#C()}#v(e,t){(t===2048||this.#a?.get(e)!==2048)&&(this.#a??=new Map).set(e,t)}#y(e){for(var t=0;t<e.length;t+=1){var n=e[t],r=n.f&(g|_);r!==0&&(this.#v(n,n.dv===null?_:r),ut(n,0))}}capture(e,t,n,r=!1,i=null){var a=this.previous.get(e),o=lr(this,e);a===void 0&&((a=o?.previous.get(e))!==void 0||e.v===he&&e.f&4194306||(a={v:e.v,wv:e.wv,e:(e.f&re)!==0,assigned:(e.f&ie)!==0}),a!==void 0&&this.previous.set(e,a)),po?ln(e):a!==void 0&&(on?.reverted_values.set(e,a),on?.derived_cache?.clear());var s={v:t,wv:n?e.wv:ps(),e:r,assigned:!!(e.f&2),async:(e.f&ne)!==0};this.current.set(e,s),rr&&(ir??=new Set).add(e),un?.set(e,s),n&&ds(),fn?.delete(e),!this.is_fork&&o!==null&&o.previous.set(e,s),!this.is_fork&&!n&&o===null&&ur(e,s),n||(yn++,this.mark(e,g,i))}deactivate(){rn=an=pn=null}flush(){var e=cn(this.previous);try{this.#f()}finally{vn=0,_n=gn=mn=null,on=e.parent,this.deactivate()}}discard(){this.#b(this.#t),this.#C(),this.#i?.resolve()}commit_writes(){}increment(e){}decrement(e){}oncommit(e){(this.#e??=new Map).set(e,or?.size?or:null)}ondiscard(e){(this.#t??=new Map).set(e,or?.size?or:null)}#b(e){e!==null&&e.size!==0&&(mc(()=>{for(let[n,r]of e)if(r===null)n(this);else{var t=cn();for(let[e,n]of r)t.reverted_values.has(e)&&t.reverted_values.set(e,n);try{n(this)}finally{on=t.parent}}}),e.clear())}settled(){return(this.#i??=p()).promise}static ensure(){if(rn===null){let t=rn=new e;an===null&&!hn&&st(()=>{t.started||t.flush()})}return rn}activate(){rn=this,pn=this,Sn!==this.id&&(Sn=null)}with_view(e){return pn===this?e():mr(()=>(this.activate(),e()))}get_record(e){return this.records?.get(e)}mark(e,t,n=null){var r=e.reactions;if(r!==null)for(var i=_t(),a=r.length,o=0;o<a;o++){var s=r[o],c=s.f;if(i||s!==R){var l=(c&g)===0;if(fa&&c&131072){if(!this.is_fork){l&&ut(s,t);var u=s;dr.size===0&&st(fr),dr.set(u,this)}}else if(c&2){l&&ut(s,t);var d=s;fn?.delete(d),d.mv!==yn&&(d.mv=yn,this.mark(d,_,n))}else if(l){var f=s;c&16&&ar!==null&&(ut(f,t),ar.add(f)),n===null?this.schedule(f,t):(ut(f,t),n.push(f))}}}}schedule(e,t){mn=e,an===this||!this.started&&!this.is_fork&&e===L||!this.started&&!this.is_fork&&this.prev===null&&this.next===null&&pn===null?this.#x(e,t):(e.f&2097152||(t=_),this.#v(e,t))}#x(e,t){e.f&2048||ut(e,t),this.#o.push(e)}#S(e=!1){var t=this.records;if(t!==null){this.records=null;for(let[n,r]of t)n.f&16386||(e&&nc(n,r),ic(n))}}#C(){if(this.linked){var e=this.prev,t=this.next;e===null?tn=t:e.next=t,t===null?nn=e:t.prev=e,this.linked=!1,this.#S()}}};function er(e){return tr(e)}function tr(e){var t=hn,n=pn===rn?null:pn;hn=!0;try{var r;for(e&&(tr(),r=e());;){if(ct(),rn===null)return r;rn.flush()}}finally{hn=t,pn=n}}function nr(){try{nt()}catch(e){aa(e,mn)}}var rr=!1,ir=null,ar=null,or=null;function sr(e){if((e.f&32772)!=4)return!1;for(var t=e.b;t!==null;t=t.parent)if(t.is_pending)return t.defer_effect(e),!0;return!1}function cr(e,t=null){var n=e.length;if(n===0)return t;for(var r=0;r<n;){var i=e[r++];if(!(i.f&24576)&&!rn?.is_skipped(i)&&!sr(i)&&bs(i)){ar=new Set;var a=Eo;if(cc(i),i.edges===null&&i.first===null&&i.nodes===null&&i.teardown===null&&i.ac===null&&Ea(i),ar?.size>0){var o=on;t!==null&&cn(t);var s=or;or=new Map(t);try{for(let e of ar){if(e.f&24576||rn?.is_skipped(e))continue;let t=[e],n=e.parent;for(;n!==null;)ar.has(n)&&(ar.delete(n),t.push(n)),n=n.parent;for(let e=t.length-1;e>=0;e--){let n=t[e];n.f&24576||rn?.is_skipped(n)||cc(n)}}}finally{or=s,ar?.clear(),on=o}}if(Eo!==a&&rn!==null&&ir!==null)for(let e of ir){var c=rn.current.get(e);c!==void 0&&c.wv>a&&(t??=new Map).set(e,c)}}ir?.clear()}return ar=null,t}function lr(e,t){for(var n=e.next;n!==null&&(n.is_fork||!n.current.has(t));)n=n.next;return n}function ur(e,t){ds(),e.v=t.v,e.wv=t.wv,e.f=t.e?e.f|re:e.f&~re,e.f&2&&(e.f|=ie,dt(e))}var dr=new Map;function fr(){er(()=>{let e=dr;dr=new Map;for(let[t,n]of e){let e=pr.get(t);t.f&16384||!(t.f&10240)&&(t.f&4096||ut(t,_),bs(t)===!1)||xr(e)}})}var pr=new WeakMap;function mr(e){var t=pn;pn=null;try{return e()}finally{pn=t}}function hr(e,t){if(!(t!==0&&e.f&32&&e.wv<t)){ut(e,0);for(var n=e.first;n!==null;)hr(n,t),n=n.next}}function gr(e,t){return{f:0,v:e,reactions:null,equals:Ee,rv:0,wv:0}}function A(e,t){let n=gr(e,t);return So(n),n}function _r(e,t=!1,n=!0){let r=gr(e);return t||(r.equals=et),r}function vr(e){if(L!==null){var t=L.f;(t&131072||!vo&&t&4194322)&&_t()&&(xo===null||!xo.has(e))&&function(e){throw Error(`https://svelte.dev/e/state_unsafe_mutation`)}()}}function j(e,t,n=!1){return vr(e),yr(e,t,n)}function yr(e,t,n=!1){return br(e,n?wr(t):t,_n)}function br(e,t,n=null){var r=e.equals(t)&&!(e.f&8388608),i=un?.get(e);if(!r||i!==void 0&&(i.e||!e.equals.call(i,t))){var a=En.ensure();(e.f&67110914)==2050&&wt(e),a.capture(e,t,r,!1,n),_t()&&R!==null&&!(R.f&6240)&&function(e){_o!==null&&(To??=[]).push(e)}(e)}else po&&ln(e);return t}function xr(e){{let t=e,n=e.v+1;vr(t),br(t,n,_n)}}function Sr(e){yr(e,e.v+1)}function Cr(e){return((po&&e.wv<=mo?on?.reverted_values.get(e):void 0)??un?.get(e)??e).v}function wr(t){if(typeof t!=`object`||!t||ae in t||oe in t)return t;let n=l(t);if(n!==s&&n!==c)return t;var r=new Map,i=e(t),o=A(0),f=null,p=as,m=e=>{if(as===p)return e();var t=L,n=as;yo(null),os(p);var r=e();return yo(t),os(n),r},h=t;i&&r.set(`length`,A(t.length,f));var g=(e,t)=>m(()=>{var e=t?.writable?t.value:he,n=A(e,f);try{n.v=wr(e)}catch{}return n});return new Proxy(h,{defineProperty(e,t,n){`value`in n&&n.configurable!==!1&&n.enumerable!==!1&&n.writable!==!1||function(e){throw Error(`https://svelte.dev/e/state_descriptors_fixed`)}(),vr(o);var i=r.get(t);return i===void 0?m(()=>{var e=A(n.value,f);return r.set(t,e),e}):yr(i,n.value,!0),!0},deleteProperty(e,t){vr(o);var n=r.get(t);if(n===void 0){var i=a(e,t);if(i===void 0)return!0;n=g(t,i),r.set(t,n)}else if(dn(n)===he)return po&&ln(n,o),!0;return yr(n,he),Sr(o),!0},get(e,i,o){if(i===ae)return t;var s=r.get(i);if(s===void 0){var c=i in e,l=c?a(e,i):void 0;(!c||l?.writable||!l&&L!==null)&&(s=m(()=>A(l?wr(e[i]):he,f)),r.set(i,s))}if(s!==void 0){var u=z(s);return u===he?Reflect.get(n,i,o):u}return Reflect.get(e,i,o)},getOwnPropertyDescriptor(e,t){this.has?.(e,t);var n=Reflect.getOwnPropertyDescriptor(e,t),i=r.get(t);if(i===void 0&&n===void 0&&L!==null&&(i=g(t,n),r.set(t,i)),i!==void 0){var a=z(i);if(a===he)return;if(n&&`value`in n)n.value=a;else return{enumerable:!0,configurable:!0,value:a,writable:!0}}return n},has(e,t){if(t===ae)return!0;var i=r.get(t),o=i===void 0&&Reflect.has(e,t);return i!==void 0||(R!==null||L!==null)&&(!o||a(e,t)?.writable)?(i===void 0&&(i=m(()=>A(o?wr(e[t]):he,f)),r.set(t,i)),z(i)!==he||t in n):o},set(e,t,c,l){vr(o);var d=r.get(t),f=a(e,t),p=d===void 0?f!==void 0:dn(d)!==he;if(!p&&f===void 0&&t in e&&(!(a(n,t)??a(s,t))?.writable||!u(e)))return!0;if(i&&t===`length`)for(var h=c;h<dn(d);h+=1){var _=r.get(h+``);_===void 0&&h in e&&(_=g(h+``,a(e,h)),r.set(h+``,_)),_!==void 0&&yr(_,he)}if(d===void 0)(!p||f?.writable)&&(d=g(t,f),yr(d,wr(c)),r.set(t,d));else{var v=m(()=>wr(c));yr(d,v)}if(f?.set&&f.set.call(l,c),!p){if(i&&typeof t==`string`){var y=r.get(`length`),b=Number(t);Number.isInteger(b)&&b>=dn(y)&&yr(y,b+1)}Sr(o)}return!0},ownKeys(e){z(o);var t=Reflect.ownKeys(e).filter(e=>{var t=r.get(e);return t===void 0||Cr(t)!==he});for(var[n,i]of r)Cr(i)!==he&&!d.call(e,n)&&t.push(n);return t},setPrototypeOf(){(function(e){throw Error(`https://svelte.dev/e/state_prototype_fixed`)})()}})}function Tr(e){try{if(typeof e==`object`&&e&&ae in e)return e[ae]}catch{}return e}function Er(e,t){return Object.is(Tr(e),Tr(t))}var ei,ti,ni=rt,ri=rt;function ii(){return document.createTextNode(``)}function ai(){return document.createTextNode(``)}function oi(e){return ni.call(e)}function si(e){return ri.call(e)}function M(e,t){if(!w)return oi(e);var n=oi(T);if(n===null)n=vi(T,ii());else if(t&&mi(n)!==3){var r=ii();return yi(n,r),xe(r),r}return t&&pi(n),xe(n),n}function N(e,t=!1){if(!w){var n=oi(e);return n instanceof Comment&&xi(n)===``?si(n):n}if(t){if(mi(T)!==3){var r=ii();return T&&yi(T,r),xe(r),r}pi(T)}return T}function P(e,t=!1){if(!w)return oi(e);var n=M(e,t);return E(e),n}function F(e,t=1,n=!1){let r=w?T:e;for(var i;t--;)i=r,r=si(r);if(!w)return r;if(n){if(mi(r)!==3){var a=ii();return r===null?i&&function(e,t){e.after(t)}(i,a):yi(r,a),xe(a),a}pi(r)}return xe(r),r}function ci(){return or!==null&&(R.f&b)!==0}function li(e,t,n){return t==null||t===`http://www.w3.org/1999/xhtml`?n?document.createElement(e,{is:n}):document.createElement(e):n?document.createElementNS(t,e,{is:n}):document.createElementNS(t,e)}function ui(){return document.createDocumentFragment()}function di(e=``){return document.createComment(e)}function fi(e,t,n=``){if(t.startsWith(`xlink:`))e.setAttributeNS(`http://www.w3.org/1999/xlink`,t,n);else return e.setAttribute(t,n)}function pi(e){if(e.nodeValue.length<65536)return;let t=e.nextSibling;for(;t!==null&&mi(t)===3;)t.remove(),e.nodeValue+=t.nodeValue,t=e.nextSibling}function mi(e){if(e!=null)return e.nodeType}function hi(e){return e.nodeName}function gi(e){return e.lastChild}function _i(e){return e.parentNode}function vi(e,t){return e.appendChild(t)}function yi(e,t){e.before(t)}function bi(e){e.remove()}function xi(e){return e.nodeValue}function Si(e,t){return e.getAttribute(t)}function Ci(e,t){e.removeAttribute(t)}function wi(e,t){return e.hasAttribute(t)}function Ti(e,t){return document.importNode(e,t)}function Ei(e,t,n,r){e.addEventListener(t,n,r)}function ea(e,t,n,r){e.removeEventListener(t,n,r)}function ta(e,t,n,r){e.style.setProperty(t,n,r)}function na(e,t){e.style.removeProperty(t)}function ra(e,t,n){e.classList.toggle(t,n)}function ia(e){var t=R;if(t===null)return e;if(!(t.f&32768)&&!(t.f&4))throw e;aa(e,t)}function aa(e,t){if(e===me)throw e;if(!(t!==null&&t.f&16384)){for(;t!==null;){if(t.f&128&&!(t.f&33570816)){if(!(t.f&32768))throw e;try{t.b.error(e);return}catch(t){e=t}}t=t.parent}throw e}}function oa(e){R===null&&(L===null&&function(e){throw Error(`https://svelte.dev/e/effect_orphan`)}({rune:e}),function(e){throw Error(`https://svelte.dev/e/effect_in_unowned_derived`)}()),po&&function(e){throw Error(`https://svelte.dev/e/effect_in_teardown`)}({rune:e})}function sa(e,t){var n=R;n!==null&&n.f&8192&&(e|=v);var r={ctx:mt,deps:null,dv:null,edges:null,nodes:null,f:e|g|512,first:null,fn:t,last:null,next:null,parent:n,b:n&&n.b,prev:null,teardown:null,wv:0,ac:null,r:vt},i=r;if(e&4)gn===null?En.ensure().schedule(r,g):gn.push(r);else if(t!==null){try{cc(r)}catch(e){throw wa(r),e}i.edges===null&&i.teardown===null&&i.nodes===null&&i.first===i.last&&!(i.f&524288)&&(i=i.first,e&16&&e&65536&&i!==null&&(i.f|=S))}if(i!==null&&(i.parent=n,n!==null&&function(e,t){var n=t.last;n===null?t.last=t.first=e:(n.next=e,e.prev=n,t.last=e)}(i,n),L!==null&&L.f&2&&!(e&64))){var a=L;(a.effects??=[]).push(i)}return r}function ca(){return L!==null&&!vo}function la(e){let t=sa(0,null);return ut(t,0),t.teardown=e,t}function ua(e){oa(`$effect`);var t=R.f;if(!L&&t&32&&mt!==null&&!mt.i){var n=mt;(n.e??=[]).push(e)}else return da(e)}function da(e){return sa(4,e)}var fa=!1;function pa(e){En.ensure();let t=sa(64|C,e);return(e={})=>new Promise(n=>{e.outro?eo(t,()=>{wa(t),n(void 0)}):(wa(t),n(void 0))})}function ma(e){return sa(4,e)}function ha(e,t=0){return sa(t,e)}function I(e,t=[],n=[],r=[]){yt(r,t,n,t=>{sa(0,()=>{e(...t.map(z))})})}function ga(e,t=[],n=[],r=[]){yt(r,t,n,t=>{sa(4,()=>e(...t.map(z)))})}function _a(e,t=0){return sa(16|t,e)}function va(e,t=0){return sa(h|t,e)}function ya(e){return sa(32|C,e)}function ba(e){var t=e.teardown;if(t!==null){e.teardown=null;let n=po,r=mo,i=on,a=L;ho(!0),yo(null);try{t.call(null)}catch(t){aa(t,e.parent)}finally{ho(n,r),sn(i),yo(a)}}}function xa(e,t=!1,n=null){var r=n===null?e.first:n.next;for(n===null&&(e.first=e.last=null);r!==null;){var i=r.next;r.f&64?(n!==null&&Ea(r),Ca(r)):wa(r,t),r=i}}function Sa(e){for(var t=e.first;t!==null;){var n=t.next;t.f&64?(Ea(t),Ca(t)):t.f&32||wa(t),t=n}}function Ca(e){e.parent=e.prev=e.next=null,function(e){for(let t=Tn.length-1;t>=0;t--)e.wv>=Tn[t]&&wn[t].push(e)}(e)}function wa(e,t=!0){var n=!1;try{t&&e.nodes!==null&&e.nodes.end!==null&&(Ta(e.nodes.start,e.nodes.end),n=!0),e.f|=x,xa(e,t&&!n),sc(e);var r=e.nodes&&e.nodes.t;if(r!==null)for(let e of r)e.stop();ba(e)}finally{}e.f^=x,e.f|=y;var i=e.parent;i!==null&&i.first!==null&&Ea(e),e.next=e.prev=e.teardown=e.ctx=e.deps=e.dv=e.edges=e.fn=e.nodes=e.ac=e.b=e.r=null}function Ta(e,t){for(;e!==null;){var n=e===t?null:si(e);bi(e),e=n}}function Ea(e){var t=e.parent,n=e.prev,r=e.next;n!==null&&(n.next=r),r!==null&&(r.prev=n),t!==null&&(t.first===e&&(t.first=r),t.last===e&&(t.last=n))}function eo(e,t,n=!0){var r=[];e.f|=256,to(e,r,!0);var i=()=>{n&&wa(e),t&&t()},a=r.length;if(a>0){var o=on,s=()=>{if(!--a){var e=on;try{o&&(o.derived_cache?.clear(),sn(o)),i()}finally{o&&sn(e)}}};for(var c of r)c.out(s)}else i()}function to(e,t,n){if(!(e.f&8192)){e.f^=v;var r=e.nodes&&e.nodes.t;if(r!==null)for(let e of r)(e.is_global||n)&&t.push(e);for(var i=e.first;i!==null;){var a=i.next;if(!(i.f&268435520)){var o=!!(i.f&65536)||!!(i.f&32)&&!!(e.f&16);to(i,t,o?n:!1)}i=a}}}function no(e){if(e.f&8448){var t=(e.f&ee)===0;t&&(e.f&=-257),ro(e,!0,t)}}function ro(e,t,n){e.f&=~v,e.f&6144&&En.ensure().schedule(e,_);for(var r=e.first;r!==null;){var i=r.next,a=!!(r.f&65536)||!!(r.f&32);r.f&268435776||ro(r,a?t:!1,n),r=i}var o=e.nodes&&e.nodes.t;if(n&&o!==null)for(let e of o)(e.is_global||t)&&e.in()}function io(e,t){if(e.nodes)try{for(var n=e.nodes.start,r=e.nodes.end;n!==null;){var i=n===r?null:si(n);vi(t,n),n=i}}finally{}}var ao=null;function oo(e,t){if(t){let t=document.body;e.autofocus=!0,st(()=>{document.activeElement===t&&e.focus()})}}var so=!1;function co(){so||(so=!0,Ei(document,`reset`,e=>{if(!(e.target instanceof HTMLFormElement))return;let t=e.target;Promise.resolve().then(function n(){if(e.eventPhase!==Event.NONE)setTimeout(n);else if(!e.defaultPrevented){var r=Reflect.get(HTMLFormElement.prototype,`elements`,t);for(let e of r)e[fe]?.()}})},{capture:!0}))}function lo(e){var t=L,n=R;yo(null),bo(null);try{return e()}finally{yo(t),bo(n)}}function uo(e,t,n,r=n){e.addEventListener(t,()=>lo(n));let i=e[fe];e[fe]=i?()=>{i(),r(!0)}:()=>r(!0),co()}function fo(e,t){return typeof t==`object`&&t?e.some(e=>e===t||Tr(e)===t):e.includes(t)}var po=!1,mo=0;function ho(e,t=Eo){po=e,mo=t}var go={v:void 0,wv:0,e:!1,assigned:!1},L=null,_o=null,vo=!1;function yo(e){L=e}var R=null;function bo(e){R=e}var xo=null;function So(e){L!==null&&(L.f&2097152||L.f&2)&&(xo??=new Set).add(e)}var Co=null,wo=null,To=null,Eo=1,es=[],ts=1,ns=1;function rs(){return ns-ts-(Co===null?0:Co.length)}var is=0,as=0;function os(e){as=e}var ss=0,cs=null,ls=0,us=0;function ds(){(ss!==0||un!==null)&&(cs?.clear(),us++,ls=bn())}function fs(){ss=0,cs=null}function ps(e=!1){return e||ds(),++Eo}function ms(e){return un===null?(Tt(e),e.wv):e.f&2?Et(e).wv:(un.get(e)??e).wv}function hs(e,t,n=null){if(e!==null){ss!==0&&un!==null&&(ss+=t.length)>1e5&&(cs??=new Map);for(var r=0;r<t.length;r++){var i=ms(e[r]);if(ys(n))return!0;if(i!==t[r])return!1}}return!0}function gs(e,t,n=null,r=null){if(e!==null)for(var i=0;i<e.length;i++){if(ys(n))return!1;var a=e[i];if(a.f&2){var o=a;if(un===null?Tt(a):o=Et(a),ys(n))return!1;if(o.wv>t){if(o===a?a.f&67108864:!(`dv`in o))return!0;if(r===null)r=new Set;else if(r.has(o))continue;if(gs(o.deps,t,n,r))return!0;r.add(o)}}else if(ms(a)>t)return!0}return!1}function _s(e){return!!(e.f&4194320)&&pn?.get_record(e)||e}function vs(e){var t=e.f&2?e.parent:e;return ys(t)?null:t}function ys(e){return e!==null&&!!(e.f&16384)}function bs(e){var t=e.f;if(!(t&6144))return!1;if((t&67110912)==2048)return!0;var n=vs(e);if(t&67108864){if(gs(e.deps,e.wv,n))return!0}else{var r=_s(e),i=r.deps,a=r.dv;if(a===null)return!0;if(ss!==0&&(t&514)==2&&un===null){var o=e,s=ls;if(o.mv===s)return!1;if(!hs(i,a,n))return!0;s===ls&&!ys(n)&&(o.mv=s)}else if(!hs(i,a,n))return!0}return ys(n)||t&512&&ut(e,0),!1}function xs(e,t,n,r=g){var i=e.reactions;if(i!==null&&!(xo!==null&&xo.has(e)))for(var a=0;a<i.length;a++){var o=i[a];if(o.f&2){var s=o;if(s.mv===n)continue;s.mv=n,xs(s,t,n,_)}else t===o&&En.ensure().schedule(t,r)}}var Ss=null;function Cs(e){var t=Co,n=ts,r=wo,i=To,a=L,o=_o,s=xo,c=mt,l=vo,u=as,d=e.f,f=e.deps;ts=ns,To=wo=Co=null,L=d&96?null:e,xo=null,_o=e,ht(e.ctx),vo=!1,as=++is;var p=Ss;Ss=null;try{e.f|=te;var m=(0,e.fn)();if(e.f|=b,Ts(e,d,m,!1),To!==null&&_t()&&!vo&&ns>ts&&!(e.f&6146))for(var h=bn(),g=0;g<To.length;g++)xs(To[g],e,h);return To!==null&&a!==null&&a===o&&a!==e&&(i===null?i=To:i.push(...To)),m}catch(t){var _=t;try{_=ia(t)}finally{Ts(e,d,_,_===t)}return _}finally{Ss?.signal,Co!==null&&ws(Co,Co.length),f!==null&&ws(f,rs()),e.f^=te,ns=ts,ts=n,Co=t,wo=r,To=i,L=a,_o=o,xo=s,ht(c),vo=l,as=u,Ss=p}}function ws(e,t){if(ts===1)for(let n=0;n<t;n++)e[n].rv=0;else for(let n=t-1;n>=0;n--)e[n].rv=es.pop()}function Ts(e,t,n,r){var i=e.deps,a=ns-ts,o=e.dv;if(!(e.f&16384)){if(t&2&&po)dc(i,a,t,n,r);else if(t&2&&un===null&&tn!==null&&tn.next!==null&&tc(e,t),Co===null&&un===null&&o!==null&&a===i?.length&&e.edges===i&&!(t&4194320)){for(var s=0;s<a;s++)o[s]=i[s].wv;o.length!==a&&(o.length=a),t&2&&Es(e,n,r)}else ec(e,t,a,n,r)}}function Es(e,t,n){var r=e.f&~ie;(n||r&8388608||!e.equals(t))&&(e.v=t,e.wv=ps(!0),r=n?r|re:r&~re),e.f=r,dt(e)}function ec(e,t,r,i,a){var o=!(t&4194304)&&(t&32784)!=32784?!1:pn!==null&&pn===rn,s=e.deps,c=s,l=rs();(Co!==null||l!==s?.length)&&(c=l===0?Co:s.slice(0,l).concat(Co??[]));var u=(!o&&un===null?e.dv:wo)??[];if(un===null)for(var d=0;d<r;d++)u[d]=c[d].wv;else for(d=0;d<r;d++){var f=c[d];f.f&2?u[d]??=-1:u[d]=(un.get(f)??f).wv}if(un!==null&&t&2){var p=e,m=un.get(p);for(o=m!==void 0&&m.wv!==p.wv,d=0;!o&&d<r;d++)f=c[d],o=u[d]!==f.wv||!!(f.f&6144);o||tc(p,t)}u.length!==r&&(u.length=r);var h=o||rc(e),g=ca()&&!!(e.f&512),_=e.edges;if(o&&_!==null){if(Co!==null){e.edges=_=_.slice();for(f of Co)n.call(_,f)||(_.push(f),g&&(f.reactions??=[]).push(e))}}else if(!h&&_===s){if(_!==null)for(d=l;d<_.length;d++)oc(e,_[d]);if(g&&Co!==null)for(f of Co)(f.reactions??=[]).push(e);e.edges=c}else{var v=new Set(c);if(h)for(var y=tn;y!==null;y=y.next)for(f of y.records?.get(e)?.deps??[])v.add(f);var b=h?Array.from(v):c;for(f of _??[])v.delete(f)||oc(e,f);if(g)for(f of v)(f.reactions??=[]).push(e);e.edges=b}if(o){var x=pn;(x.records??=new Map).set(e,t&2?{deps:c,dv:u,v:i,e:a,wv:function(e,t,n,r){return e.wv}(e,x,i,a),ac:Ss}:{deps:c,dv:u,ac:Ss})}else e.deps=c,e.dv=u,t&2&&(Es(e,i,a),pn?.records?.delete(e))}function tc(e,t){var n=e.dv;if(!(n===null||n.length===0||t&67108864))for(var r,i=tn;i!==null;i=i.next)i!==pn&&!i.records?.has(e)&&(r??={deps:e.deps,dv:n.slice(),v:e.v,wv:e.wv,e:(t&re)!==0},(i.records??=new Map).set(e,r))}function nc(e,t){if(e.deps=t.deps,e.dv=e.f&2?t.dv.slice():t.dv,e.f&2){var n=e;n.v=t.v,n.wv=t.wv,n.f=(t.e?n.f|re:n.f&~re)&~ie,dt(n)}e.ac=t.ac??null,t.ac=null}function rc(e){for(var t=tn;t!==null;t=t.next)if(t.records?.has(e))return!0;return!1}function ic(e){var t=e.edges,r=e.deps;if(!(t===r||rc(e))){for(var i of t)r!==null&&n.call(r,i)||oc(e,i);e.edges=r}}function ac(e,t){var r=e.reactions??=[];n.call(r,t)||r.push(t)}function oc(e,r){let i=r.reactions;if(i!==null){var a=t.call(i,e);if(a!==-1){var o=i.length-1;o===0?i=r.reactions=null:(i[a]=i[o],i.pop())}}if(i===null&&r.f&2&&(Co===null||!n.call(Co,r))){var s=r;s.f&512&&(s.f^=512,fn?.delete(s)),s.v!==he&&dt(s),function(e){if(e.effects!==null)for(let t of e.effects)(t.teardown||t.f&0x8000000)&&(t.teardown?.(),t.fn!==null&&(t.teardown=f),sc(t),xa(t))}(s),sc(s)}}function sc(e){var t=e.edges;if(t!==null)for(var n=0;n<t.length;n++)oc(e,t[n])}function cc(e){var t=e.f;if(!(t&16384)){ut(e,0);var n=R;R=e;try{if(t&16777232?Sa(e):xa(e),ba(e),e.f&16384)return;var r=Cs(e);e.teardown=typeof r==`function`?r:null,t&96||(e.wv=Eo)}finally{R=n}}}async function lc(){await Promise.resolve(),er()}function z(e){var t=e.f,r=!!(t&2),i=!1;ao?.add(e);var a=null,o=!1;if(L!==null&&!vo&&!(R!==null&&R.f&16384)&&(xo===null||!xo.has(e))){i=r&&!(e.f&512)&&!!(L.f&512);var s=L.deps;if(L.f&2097152)e.rv<ts&&(ts!==1&&es.push(e.rv),e.rv=ns++,Co===null?(s===null||s[e.rv-ts]!==e)&&(Co=[e]):Co.push(e)),o=!0;else{a=L;var c=L.edges;c!==null&&n.call(c,e)||(L.edges=c===null?[e]:[...c,e]),ac(e,L)}}if(po){var l=fc(e);if(l!==void 0){if(l.e)throw l.v;return l.v}}var u;if(r){var d=e,f=!(t&32768)&&d.edges===null;if(i&&(d.f|=512),!(t&512)&&!f){var p=ss===0;p&&(ss=1,ls=bn());try{un===null?Tt(d):u=Et(d)}finally{p&&fs(),i&&(en(d),uc(d))}}else un===null?Tt(d):u=Et(d);if(u!==void 0&&o){var m=e.rv-ts,h=wo??=Array(m+1),g=h[m];g===void 0?h[m]=u.wv:g!==u.wv&&(h[m]=-1)}}else un!==null&&(u=un.get(e));if(a!==null&&function(e,t,r){var i=_s(e),a=i.deps;i.dv===null||a!==null&&n.call(a,t)||(i.deps=a===null?[t]:[...a,t],i.dv.push(r))}(a,e,u===void 0?e.wv:u.wv),u!==void 0&&u!==e){if(u.e)throw u.v;return u.v}if(e.f&8388608)throw e.v;return e.v}function uc(e){if(e.f|=512,e.edges!==null)for(let t of e.edges)ac(t,e),t.f&2&&!(t.f&512)&&(en(t),uc(t))}function dc(e,t,n,r,i){for(var a=0,o=rs(),s=0;s<t;s++){var c=s<o?e[s]:Co[s-o];a=Math.max(a,pc(c))}go={v:r,wv:a,e:i,assigned:(n&ie)!==0}}function fc(e){var t=e.wv>mo?void 0:on?.reverted_values.get(e);if(!(e.f&2))return t;var n=e,r=(on??cn()).derived_cache??=new Map,i=r.get(n);if(i!==void 0)return i;var a=t??un?.get(n),o=a===void 0?(n.f&ie)!==0:a.assigned,s=a===void 0&&!o?n.dv:null,c=n.deps??[],l=o||s!==null,u=s?.length??c.length;a??={v:n.v,wv:n.wv,e:(n.f&re)!==0,assigned:(n.f&ie)!==0};for(var d=0;l&&d<u;d++){var f=pc(c[d]);l=s===null?f<=a.wv:f===s[d]}return l?i=a:(wt(n),i=go,a.wv<i.wv&&!a.e&&!i.e&&n.equals.call(a,i.v)&&(i.wv=a.wv)),r.set(n,i),i}function pc(e){return(fc(e)??un?.get(e)??e).wv}function mc(e){var t=vo;try{return vo=!0,e()}finally{vo=t}}[...`allowfullscreen.async.autofocus.autoplay.checked.controls.default.disabled.formnovalidate.indeterminate.inert.ismap.loop.multiple.muted.nomodule.novalidate.open.playsinline.readonly.required.reversed.seamless.selected.webkitdirectory.defer.disablepictureinpicture.disableremoteplayback`.split(`.`)];var hc=[`touchstart`,`touchmove`];function gc(e){return hc.includes(e)}var _c=Symbol(`events`),vc=Symbol(`propagation stopped at`),yc=new Set,bc=new Set;function xc(e,t,n,r={}){var i=vt!=null;function a(...e){if(i)return lo(()=>n?.apply(this,e));var a=e[0];if(r.capture||tl.call(t,a),r.capture||a[vc]!==t)return lo(()=>n?.call(this,a))}return Ei(t,e,a,r),a}function Sc(e,t,n,r={}){var i=xc(t,e,n,r);return()=>{ea(e,t,i,r)}}function Cc(e,t,n,r,i){var a={capture:r,passive:i},o=xc(e,t,n,a);vt==null&&(t===document.body||t===window||t===document||t instanceof HTMLMediaElement)&&la(()=>{ea(t,e,o,a)})}function B(e,t,n){(t[_c]??={})[e]=n}function V(e){for(var t=0;t<e.length;t++)yc.add(e[t]);for(var n of bc)n(e)}var wc=new Map;function Tc(e){var t=new Set,n=n=>{for(var r=0;r<n.length;r++){var i=n[r];if(!t.has(i)){t.add(i);var a=gc(i);for(let t of[e,document]){var o=wc.get(t);o===void 0&&(o=new Map,wc.set(t,o));var s=o.get(i);s===void 0?(t.addEventListener(i,tl,{passive:a}),o.set(i,1)):o.set(i,s+1)}}}};return n(r(yc)),bc.add(n),()=>{for(var r of t)for(let t of[e,document]){var i=wc.get(t),a=i.get(r);--a==0?(t.removeEventListener(r,tl),i.delete(r),i.size===0&&wc.delete(t)):i.set(r,a)}bc.delete(n)}}var Ec=null,el=!1;function tl(e){var t=this,n=e.cancelBubble;if(!(n&&e[vc]===t)){n||delete e[vc];var r=t.ownerDocument,a=e.type,o=e.composedPath?.()||[],s=o[0]||e.target;Ec=e,el||(el=!0,setTimeout(()=>{el=!1,Ec=null}));var c=0,l=Ec===e&&e[_c];if(l){var u=o.indexOf(l);if(u!==-1&&(t===document||t===window)){e[_c]=t;return}var d=o.indexOf(t);if(d===-1)return;u<=d&&(c=u)}if((s=o[c]||e.target)!==t){i(e,`currentTarget`,{configurable:!0,get(){return s||r}});var f=L,p=R;yo(null),bo(null);try{for(var m,h=[];s!==null&&s!==t;){try{var g=s[_c]?.[a];g==null||s.disabled&&e.target!==s||g.call(s,e)}catch(e){m?h.push(e):m=e}if(e.cancelBubble){n||(e[vc]=t);break}c++,s=c<o.length?o[c]:null}if(m){for(let e of h)queueMicrotask(()=>{throw e});throw m}}finally{s=null,e[_c]=t,delete e.currentTarget,yo(f),bo(p)}}}}var nl=globalThis?.window?.trustedTypes&&globalThis.window.trustedTypes.createPolicy(`svelte-trusted-html`,{createHTML:e=>e});function rl(e){var t,n=li(`template`);return function(e,t){e.innerHTML=t}(n,(t=e.replaceAll(`<!>`,`<!---->`),nl?.createHTML(t)??t)),n.content}function il(e,t){var n=R;n.nodes===null&&(n.nodes={start:e,end:t,a:null,t:null})}function H(e,t){var n=!!(t&1),r,i=!e.startsWith(`<!>`);return()=>{if(w)return il(T,null),T;r===void 0&&(r=rl(i?e:`<!>`+e),n||(r=oi(r)));var t=Ti(r,!0);return n?il(oi(t),gi(t)):il(t,t),t}}function al(e,t,n=`svg`){var r=!e.startsWith(`<!>`),i=!!(t&1),a=`<${n}>${r?e:`<!>`+e}</${n}>`,o;return()=>{if(w)return il(T,null),T;if(!o){var e=oi(rl(a));if(i)for(o=ui();oi(e);)vi(o,oi(e));else o=oi(e)}var t=Ti(o,!0);return i?il(oi(t),gi(t)):il(t,t),t}}function ol(e,t){return al(e,t,`svg`)}function sl(){if(w)return il(T,null),T;var e=ui(),t=di(``),n=ai();return vi(e,t),vi(e,n),il(t,n),e}function U(e,t){if(w){var n=R;n.f&32768&&n.nodes.end!==null||(n.nodes.end=T),Se()}else e!==null&&yi(e,t)}function cl(){let e;if(w&&T&&mi(T)===8&&(e=xi(T))?.startsWith(`$`)){let t=e.substring(1);return Se(),t}return(globalThis.__svelte??={}).uid??=1,`c${globalThis.__svelte.uid++}`}function ll(e){let t=0,n=gr(0),r;return()=>{ca()&&(z(n),ha(()=>(t===0&&(r=mc(()=>e(()=>xr(n)))),t+=1,()=>{st(()=>{--t===0&&(r?.(),r=void 0,xr(n))})})))}}var ul=S|C,dl=!1,fl=class{parent;is_pending=!1;transform_error;#e;#t=w?T:null;#n;#r;#i;#a=null;#o=null;#s=null;#c=null;local_pending_count=0;#l=[];effect_pending=null;effect_pending_subscriber=null;constructor(e,t,n,r){this.#e=e,this.#n=t,this.#r=e=>{var t=R;t.b=this,t.f|=128,n(e)},this.parent=R.b,this.transform_error=r??this.parent?.transform_error??(e=>e),this.#i=_a(()=>{if(w){let e=Te(this.#t);if(Se(),e.startsWith(`[?`)){let t=JSON.parse(e.slice(2));this.#d(t)}else this.#u()}else this.#m()},ul),w&&(this.#e=T)}#u(){var e=w;try{this.#a=ya(()=>this.#r(this.#e))}catch(t){e&&ve(!0),this.error(t)}}#d(e){let t=this.#n.failed,{reset:n,invoke_onerror:r}=this.#f(e);st(r),t&&(this.#s=ya(()=>{t(this.#e,()=>e,()=>n)}))}#f(e){var t=!1,n=!1;let r=()=>{this.#p()||(t?_e():(t=!0,n&&it(),this.#s!==null&&eo(this.#s,()=>{this.#s=null}),this.#h(()=>{this.#m()})))};return{reset:r,invoke_onerror:()=>{if(!this.#p())try{n=!0,this.#n.onerror?.(e,r),n=!1}catch(e){aa(e,this.#i&&this.#i.parent)}}}}#p(){return(this.#i.f&(y|x))!==0}#m(){try{this.local_pending_count=0,this.#a=ya(()=>{this.#r(this.#e)}),En.ensure()}catch(e){this.error(e)}}defer_effect(e){this.#l.push(e)}#h(e){var t=R,n=L,r=mt;bo(this.#i),yo(this.#i),ht(this.#i.ctx);try{return En.ensure().with_view(e)}finally{bo(t),yo(n),ht(r)}}is_ready(e){return e.is_boundary_ready(this.#a)}reveal(){if(this.is_pending=!1,this.#o&&eo(this.#o,()=>{this.#o=null}),this.#c)try{yi(this.#e,this.#c),this.#c=null}finally{}}queue_effects(e){for(let t of this.#l)ut(t,g),e.push(t);this.#l.length=0}update_effect_pending(e){}error(e){if(e===me||!dl||!this.#n.onerror&&!this.#n.failed)throw e;this.#g(e)}#g(e){if(!dl)return;this.#a&&=(wa(this.#a),null),this.#o&&=(wa(this.#o),null),this.#s&&=(wa(this.#s),null),w&&(xe(this.#t),Ce(),xe(we()));let t=this.#n.failed,n=e=>{if(this.#p())return;let{reset:n,invoke_onerror:r}=this.#f(e);r(),t&&!this.#p()&&(this.#s=this.#h(()=>{try{return ya(()=>{var r=R;r.b=this,r.f|=128,t(this.#e,()=>e,()=>n)})}catch(e){return aa(e,this.#i.parent),null}}))};st(()=>{if(!this.#p()){var t;try{t=this.transform_error(e)}catch(e){aa(e,this.#i&&this.#i.parent);return}typeof t==`object`&&t&&typeof t.then==`function`?t.then(n,e=>aa(e,this.#i&&this.#i.parent)):n(t)}})}};function W(e,t){var n=t==null?``:typeof t==`object`?`${t}`:t;n!==(e[de]??=xi(e))&&(e[de]=n,function(e,t){e.nodeValue=t}(e,`${n}`))}function pl(e,t){var n=ye;be(!1);try{return ml(e,t)}finally{be(n)}}function ml(e,{target:t,anchor:n,props:r={},events:i,context:a,intro:o=!0,transformError:s,renderer:c}){var l=void 0,u=pa(()=>{var o=n??vi(t,ai());new fl(o,{pending:()=>{}},t=>{D({});var n=mt;if(a&&(n.c=a),i&&(r.$$events=i),w&&il(t,null),l=e(t,r)||gt(),w&&(R.nodes.end=T,T===null||mi(T)!==8||xi(T)!==`]`))throw ge(),me;O()},s);var u=c?null:Tc(t);return()=>{if(u?.(),o!==n){var e=_i(o);e&&function(e,t){return e.removeChild(t)}(e,o)}}});return hl.set(l,u),l}var hl=new WeakMap,gl=class{anchor;#e=new Map;#t=new Map;#n=new Map;#r=new Set;#i=!0;#a=null;#o=null;constructor(e,t=!0){this.anchor=e,this.#i=t,this.#a=vt}#s(e,t){if(this.#e.has(t)){if(e&&t.is_skipped(e))ut(e,g),this.#c(t);else try{var n=this.#e.get(t),r=this.#t.get(n);if(r)no(r),this.#r.delete(n);else{var i=this.#n.get(n);i&&(this.#t.set(n,i.effect),this.#n.delete(n),bi(gi(i.fragment)),yi(this.anchor,i.fragment),r=i.effect,r.f&=~ee,no(r))}this.#c(t);for(let[e,t]of this.#t){if(e===n||this.#r.has(e))continue;let i=()=>{if(Array.from(this.#e.values()).includes(e)){var n=ui();io(t,n),t.f|=ee,no(t),vi(n,ai()),this.#n.set(e,{effect:t,fragment:n})}else wa(t);this.#r.delete(e),this.#t.delete(e)};this.#i||!r?(this.#r.add(e),eo(t,i,!1)):i()}}finally{}}}#c=e=>{for(let t of this.#e.keys())t!==e&&t.linked||this.#e.delete(t);let t=Array.from(this.#e.values());for(let[e,n]of this.#n)t.includes(e)||(wa(n.effect),this.#n.delete(e))};ensure(e,t){var n=rn,r=ci();if(t&&!this.#t.has(e)&&!this.#n.has(e)){if(r){var i=ui(),a=ai();vi(i,a);var o=ya(()=>t(a));o.f|=ee,n.unskip_new_effect(o),this.#n.set(e,{effect:o,fragment:i})}else this.#t.set(e,ya(()=>t(this.anchor)))}if(this.#e.set(n,e),w&&(this.anchor=T),r){for(let[t,r]of this.#t)t===e?n.unskip_effect(r):n.skip_effect(r);for(let[t,r]of this.#n)t===e?n.unskip_effect(r.effect):n.skip_effect(r.effect);this.#o??=this.#s.bind(this,R),n.oncommit(this.#o),n.ondiscard(this.#c)}else if(this.#s(null,n),n!==null&&n.has_skipped_branches){var s=this.#t.get(e);s!==void 0&&n.unskip_effect(s)}}};function G(e,t,n=!1){var r;w&&(r=T,Se());var i=new gl(e);function a(e,t){if(w){var n=Te(r);if(e!==parseInt(n.substring(1))){var a=we();xe(a),i.anchor=a,ve(!1),i.ensure(e,t),ve(!0);return}}i.ensure(e,t)}_a(()=>{var e=!1;t((t,n=0)=>{e=!0,a(n,t)}),e||a(-1,null)},n?S:0)}var _l=Symbol(`NaN`);function vl(e,t,n){w&&Se();var r=new gl(e),i=!_t();_a(()=>{var e=t();e!==e&&(e=_l),i&&typeof e==`object`&&e&&(e={}),r.ensure(e,n)})}function K(e){return typeof e==`object`?bl(e):e??``}var yl=/[ \t\n\r\f\v\u00a0\ufeff]+/;function bl(t){var n=[],r=new Map;function i(e){var t=n.length;if(n.push(e),!yl.test(e)){var i=r.get(e);i?i.push(t):r.set(e,[t])}}function a(){for(n.pop();n[n.length-1]===``;)n.pop()}function o(t){if(t){if(typeof t==`string`||typeof t==`number`){n.length&&i(` `);for(var s of(``+t).match(/[^ \t\n\r\f\v\u00a0\ufeff]+|[ \t\n\r\f\v\u00a0\ufeff]/g)||[])i(s)}else if(e(t))for(var c=0;c<t.length;c++)o(t[c]);else if(typeof t==`object`)for(var l in t){var u=t[l];if(u&&l)o(l);else if(u===!1)for(var d of l.split(yl)){var f=r.get(d);if(f){r.delete(d);for(var p of f)p<n.length-2?n[p]=n[p+1]=``:(a(),a())}}}}}return o(t),n.join(``)}function xl(e,t){for(var n=0;(n=e.indexOf(t,n))>=0;){var r=n+t.length;if((n===0||yl.test(e[n-1]))&&(r===e.length||yl.test(e[r]))){if(r===e.length)return e.substring(0,n-1);e=e.substring(0,n)+e.substring(r+1)}else n=r}return e}function Sl(e,t,n){var r=e==null?``:``+e;if(t&&(r=r?r+` `+t:t),n)for(var i of Object.keys(n))n[i]?r=r?r+` `+i:i:r.length&&(r=xl(r,i));return r===``?null:r}function Cl(e,t=!1){var n=t?` !important;`:`;`,r=``;for(var i of Object.keys(e)){var a=e[i];a!=null&&a!==``&&(r+=` `+i+`: `+a+n)}return r}function wl(e){return e[0]!==`-`||e[1]!==`-`?e.toLowerCase():e}function Tl(e,t){if(t){var n=``,r,i;if(Array.isArray(t)?(r=t[0],i=t[1]):r=t,e){e=String(e).trim();var a=!1,o=0,s=[];r&&s.push(...Object.keys(r).map(wl)),i&&s.push(...Object.keys(i).map(wl));var c=0,l=``,u=null;let t=e.length;for(var d=0;d<=t;d++){var f=e[d];if(a)a===f&&(a=!1);else if(f===`/`&&e[d+1]===`*`){var p=e.indexOf(`*/`,d+2);if(p===-1)break;l+=e.slice(c,d),d=p+1,c=d+1}else f===`"`||f===`'`?a=f:f===`(`?o++:f===`)`?o--:o===0&&(f===`:`&&u===null?u=wl((l+e.slice(c,d)).trim()):(f===`;`||d===t)&&(u!==null&&!s.includes(u)&&(l+=e.slice(c,d),n+=` `+l.trim()+`;`),c=d+1,l=``,u=null))}}return r&&(n+=Cl(r)),i&&(n+=Cl(i,!0)),(n=n.trim())===``?null:n}return e==null?null:String(e)}function El(e,t){return t}function eu(e,t,n){for(var i=[],a=t.length,o,s=0;s<a;s++){let n=t[s];eo(n,()=>{if(o){if(o.pending.delete(n),o.done.add(n),o.pending.size===0){var t=e.outrogroups;nu(e,r(o.done)),t.delete(o),t.size===0&&(e.outrogroups=null)}}else i.push(n)},!1)}if(i.length===a){var c=n!==null&&e.pending.size===0;if(c){var l=n,u=_i(l);(function(e){e.textContent=``})(u),vi(u,l),e.items.clear()}nu(e,t,!c)}else{o={pending:new Set(t),done:new Set(i)};for(let e of i)o.pending.delete(e);(e.outrogroups??=new Set).add(o)}}function tu(e){var t=new Set;for(let n of e.pending.values())for(let r of n)t.add(e.items.get(r).e);return t}function nu(e,t,n=!0){for(var r=e.pending.size>0?tu(e):void 0,i=0;i<t.length;i++){var a=t[i];r?.has(a)?(a.f|=ee,io(a,ui()),no(a),a!==e.effect.last&&(du(e,a.prev,a.next),du(e,e.effect.last,a),du(e,a,null))):wa(t[i],n)}}function ru(e,t){if(e.outrogroups!==null){for(let n of e.outrogroups)if(n.pending.has(t)||n.done.has(t))return!0}return!1}var iu=new WeakMap,au={};function ou(){var e=iu.get(vt??au);if(e)return e;var t=ai();return iu.set(vt??au,t),t}function q(t,n,i,a,o,s=null){var c=t,l=new Map;if(n&4){var u=t;c=w?xe(oi(u)):vi(u,ai())}w&&Se();var d=null,f=St(()=>{var t=i();return e(t)?t:t==null?[]:r(t)}),p=new Map,m=0;function h(e){if(!(v.effect.f&16384)){try{if(v.pending.delete(e),m===1)return;var t=z(f);v.fallback=d,cu(v,t,c,n,a),d!==null&&(t.length===0?d.f&268435456?(d.f^=ee,uu(d,null,c)):no(d):eo(d,()=>{d=null}))}finally{}_()}}function g(e){v.pending.delete(e),v.effect.f&16384||_()}function _(){for(var e,t=v.effect.last;t!==null;){var n=t.prev;if(t.f&32&&t!==d){if(!(t.f&268435456))break;!(e??=tu(v)).has(t)&&!ru(v,t)&&wa(t)}t=n}}var v={effect:_a(()=>{var e=++m===1,t=z(f),r=t.length;let u=!1;w&&Te(c)===`[!`!=(r===0)&&(c=we(),xe(c),ve(!1),u=!0);for(var _=new Set,v=rn,y=ci()||!1,b=0;b<r;b+=1){w&&mi(T)===8&&xi(T)===`]`&&(c=T,u=!0,ve(!1));var x=t[b],S=a(x,b),C=e?null:l.get(S);C?(C.v&&br(C.v,x),C.i&&br(C.i,b),y&&v.unskip_effect(C.e)):(C=lu(l,e?c:ou(),x,S,b,o,n,i),e||(C.e.f|=ee),y&&v.unskip_new_effect(C.e),l.set(S,C)),_.add(S)}if(r===0&&s&&!d&&(e?d=ya(()=>s(c)):(d=ya(()=>s(ou())),d.f|=ee,y&&v.unskip_new_effect(d))),y&&d!==null&&(r===0?v.unskip_effect(d):v.skip_effect(d)),r>_.size&&function(e){throw Error(`https://svelte.dev/e/each_key_duplicate`)}({a:``,b:``,value:``}),w&&r>0&&xe(we()),!e||y){if(p.set(v,_),y){if(l.size!==_.size)for(let[e,t]of l)_.has(e)||v.skip_effect(t.e);v.oncommit(h),v.ondiscard(g)}else if(h(v),v!==null&&v.has_skipped_branches){for(let e of _){var te=l.get(e);te!==void 0&&v.unskip_effect(te.e)}r===0&&d!==null&&v.unskip_effect(d)}}u&&ve(!0),z(f)}),flags:n,items:l,pending:p,outrogroups:null,fallback:d};w&&(c=T)}function su(e){for(;e!==null&&!(e.f&32);)e=e.next;return e}function cu(e,t,n,i,a){var o=!!(i&8),s=t.length,c=e.items,l=su(e.effect.first),u,d=null,f,p=[],m=[],h,g,_,v;if(o)for(v=0;v<s;v+=1)h=t[v],g=a(h,v),(_=c.get(g).e).f&268435456||(_.nodes?.a?.measure(),(f??=new Set).add(_));for(v=0;v<s;v+=1){if(h=t[v],g=a(h,v),_=c.get(g).e,e.outrogroups!==null)for(let t of e.outrogroups)t.pending.delete(_),t.done.delete(_);if(_.f&8192&&(no(_),o&&(_.nodes?.a?.unfix(),(f??=new Set).delete(_))),_.f&268435456){if(_.f^=ee,o&&_.nodes?.a?.unfix(),_===l)uu(_,null,n),no(_);else{var y=d?d.next:l;_===e.effect.last&&(e.effect.last=_.prev),_.prev&&(_.prev.next=_.next),_.next&&(_.next.prev=_.prev),du(e,d,_),du(e,_,y),uu(_,y,n),no(_),d=_,p=[],m=[],l=su(d.next);continue}}if(_!==l){if(u!==void 0&&u.has(_)){if(p.length<m.length){var b=m[0],x;d=b.prev;var S=p[0],C=p[p.length-1];for(x=0;x<p.length;x+=1)uu(p[x],b,n);for(x=0;x<m.length;x+=1)u.delete(m[x]);du(e,S.prev,C.next),du(e,d,S),du(e,C,b),l=b,d=C,--v,p=[],m=[]}else u.delete(_),uu(_,l,n),du(e,_.prev,_.next),du(e,_,d===null?e.effect.first:d.next),du(e,d,_),d=_;continue}for(p=[],m=[];l!==null&&l!==_;)(u??=new Set).add(l),m.push(l),l=su(l.next);if(l===null)continue}_.f&268435456||p.push(_),d=_,l=su(_.next)}if(e.outrogroups!==null){for(let t of e.outrogroups)t.pending.size===0&&(nu(e,r(t.done)),e.outrogroups?.delete(t));e.outrogroups.size===0&&(e.outrogroups=null)}if(l!==null||u!==void 0){var te=[];if(u!==void 0)for(_ of u)_.f&8192||te.push(_);for(;l!==null;)!(l.f&268443648)&&l!==e.fallback&&te.push(l),l=su(l.next);var ne=te.length;if(ne>0){var re=i&4&&s===0?n:null;if(o){for(v=0;v<ne;v+=1){var ie=te[v].nodes?.a;ie?.measure(),ie?.capture_size()}for(v=0;v<ne;v+=1)te[v].nodes?.a?.set_position();for(v=0;v<ne;v+=1)te[v].nodes?.a?.set_transform()}eu(e,te,re)}}o&&st(()=>{if(f!==void 0)for(_ of f)_.nodes?.a?.apply()})}function lu(e,t,n,r,i,a,o,s){var c=o&1?o&16?gr(n):_r(n,!1,!1):null,l=o&2?gr(i):null;return{v:c,i:l,e:ya(()=>(a(t,c??n,l??i,s),()=>{e.delete(r)}))}}function uu(e,t,n){if(e.nodes)for(var r=e.nodes.start,i=e.nodes.end,a=t&&!(t.f&268435456)?t.nodes.start:n;r!==null;){var o=si(r);if(yi(a,r),r===i)return;r=o}}function du(e,t,n){t===null?e.effect.first=n:t.next=n,n===null?e.effect.last=t:n.prev=t}function fu(e,t,...n){var r=new gl(e);_a(()=>{let e=t()??null;r.ensure(e,e&&(t=>e(t,...n)))},S)}function pu(e,t){let n=null,r=w;var i;if(w){n=T;for(var a=oi(document.head);a!==null&&(mi(a)!==8||xi(a)!==e);)a=si(a);if(a===null)ve(!1);else{var o=si(a);bi(a),xe(o)}}w||(i=vi(document.head,ai()));try{_a(()=>{var e=ya(()=>{la(()=>{var t=e?.nodes;t?.end&&_i(t.start)&&Ta(t.start,t.end)}),t(i)});w||(e.nodes===null?e.nodes={start:i,end:i,a:null,t:null}:e.nodes.end=i)})}finally{r&&(ve(!0),xe(n))}}function mu(e,t){var n=void 0,r;va(()=>{n!==(n=t())&&(r&&=(wa(r),null),n&&(r=ya(()=>{ma(()=>n(e))})))})}function J(e,t,n,r,i,a){var o=e[le];if(w||o!==n||o===void 0){var s=Sl(n,r,a);w&&s===Si(e,`class`)||(s==null?Ci(e,`class`):t?e.className=s:fi(e,`class`,s)),e[le]=n}else if(a&&i!==a)for(var c in a){var l=!!a[c];(i==null||l!==!!i[c])&&ra(e,c,l)}return a}function hu(e,t={},n,r){for(var i in n){var a=n[i];t[i]!==a&&(n[i]==null?na(e,i):ta(e,i,a,r))}}function gu(e,t,n,r){var i=e[ue];if(w||i!==t){var a=Tl(t,r);w&&a===Si(e,`style`)||(a==null?Ci(e,`style`):function(e,t){e.style.cssText=t}(e,a)),e[ue]=t}else r&&(Array.isArray(r)?(hu(e,n?.[0],r[0]),hu(e,n?.[1],r[1],`important`)):hu(e,n,r));return r}function _u(e,t){t?wi(e,`selected`)||fi(e,`selected`,``):Ci(e,`selected`)}function vu(t,n){var r=t.__defaultValue,i=t.multiple,a=i?r??[]:null;if(!i||e(a)){var o=t.selectedIndex,s=n&&i?new Set(t.selectedOptions):null;for(var c of t.options){var l=xu(c);_u(c,i?fo(a,l):Er(l,r))}if(n){if(s!==null)for(c of t.options){var u=s.has(c);c.selected!==u&&(c.selected=u)}else t.selectedIndex!==o&&(t.selectedIndex=o)}}}function yu(t,n,r=!1){if(t.multiple){if(n==null)return;if(!e(n))return console.warn(`https://svelte.dev/e/select_multiple_invalid_value`),void 0;for(var i of t.options)i.selected=fo(n,xu(i))}else{for(i of t.options)if(Er(xu(i),n)){t.size>1&&!i.selected?t.selectedIndex=i.index:i.selected=!0;return}r&&n===void 0||(t.selectedIndex=-1)}}function bu(e){var t=new MutationObserver(t=>{t.every(Su)||(`__defaultValue`in e&&vu(e,!1),`__value`in e&&yu(e,e.__value))});t.observe(e,{childList:!0,subtree:!0,attributes:!0,attributeFilter:[`value`]}),la(()=>{t.disconnect()})}function xu(e){return`__value`in e?e.__value:e.value}function Su(e){if(e.target.closest(`selectedcontent`)!==null)return!0;if(e.type===`childList`){var t=[...e.addedNodes,...e.removedNodes];return t.length>0&&t.every(e=>e.nodeName===`SELECTEDCONTENT`)}return!1}var Cu=Symbol(`is custom element`),wu=Symbol(`is html`),Tu=pe?`link`:`LINK`;function Eu(e){if(w){var t=!1,n=()=>{if(!t){if(t=!0,wi(e,`value`)){var n=e.value;Y(e,`value`,null),e.value=n}if(wi(e,`checked`)){var r=e.checked;Y(e,`checked`,null),e.checked=r}}};e[fe]=n,st(n),co()}}function ed(e,t){var n=td(e);n.checked!==(n.checked=t??void 0)&&function(e,t){e.checked=t}(e,t)}function Y(e,t,n,r){var i=td(e);if(!(w&&(i[t]=Si(e,t),t===`src`||t===`srcset`||t===`href`&&hi(e)===Tu))){var a=i[t];a!==(i[t]=n)&&(n==null?Ci(e,t):typeof n!=`string`&&rd(e).has(t)?e[t]=n:(!w||typeof n!=`number`&&typeof n!=`boolean`||a!==String(n))&&fi(e,t,n))}}function td(e){return e[ce]??={[Cu]:hi(e).includes(`-`),[wu]:vt==null&&e.namespaceURI===`http://www.w3.org/1999/xhtml`}}var nd=new Map;function rd(e){var t=Si(e,`is`),n=t||hi(e),r=nd.get(n);if(r)return r;r=new Set,customElements&&(t||n.includes(`-`))&&!customElements.get(t||n.toLowerCase())||nd.set(n,r);for(var i,a=e,s=Element.prototype;s!==a;){for(var c in i=o(a))i[c].set&&c!==`innerHTML`&&c!==`textContent`&&c!==`innerText`&&r.add(c);a=l(a)}return r}function id(e,t,n=t){var r=new WeakSet;uo(e,`input`,async i=>{var a=i?e.defaultValue:e.value;if(a=ad(e)?od(a):a,n(a),rn!==null&&r.add(rn),await lc(),a!==(a=t())){var o=e.selectionStart,s=e.selectionEnd,c=e.value.length;if(e.value=a??``,s!==null){var l=e.value.length;o===s&&s===c&&l>c?(e.selectionStart=l,e.selectionEnd=l):(e.selectionStart=o,e.selectionEnd=Math.min(s,l))}}}),(w&&e.defaultValue!==e.value||mc(t)==null&&e.value)&&(n(ad(e)?od(e.value):e.value),rn!==null&&r.add(rn)),ha(()=>{var n=t();e===document.activeElement&&r.has(pn)||ad(e)&&n===od(e.value)||(e.type!==`date`||n||e.value)&&n!==e.value&&(e.value=n??``)})}function ad(e){var t=e.type;return t===`number`||t===`range`}function od(e){return e===``?null:+e}var sd=class e{#e=new WeakMap;#t;#n;static entries=new WeakMap;constructor(e){this.#n=e}observe(e,t){var n=this.#e.get(e)||new Set;return n.add(t),this.#e.set(e,n),this.#r().observe(e,this.#n),()=>{var n=this.#e.get(e);n.delete(t),n.size===0&&(this.#e.delete(e),this.#t.unobserve(e))}}#r(){return this.#t??=new ResizeObserver(t=>{for(var n of t){e.entries.set(n.target,n);for(var r of this.#e.get(n.target)||[])r(n)}})}},cd=new sd({box:`content-box`}),ld=new sd({box:`border-box`});function ud(e,t,n){var r=ld.observe(e,()=>n(e[t]));ma(()=>(mc(()=>n(e[t])),r))}function dd(e,t){return e===t||e?.[ae]===t}function fd(e=gt(),t,n,r){var i=mt.r,a=R;return ma(()=>{var o,s;return ha(()=>{o=s,s=r?.()||[],mc(()=>{dd(n(...s),e)||(t(e,...s),o&&dd(n(...o),e)&&t(null,...o))})}),()=>{let r=a;for(;r!==i&&r.parent!==null&&r.parent.f&33554432;)r=r.parent;let o=()=>{s&&dd(n(...s),e)&&t(null,...s)},c=r.teardown;r.teardown=()=>{o(),c?.()}}}),e}var pd=!1;function md(e){var t=pd;try{return pd=!1,[e(),pd]}finally{pd=t}}function hd(e,t,n,r){var i=!!(n&8),o=!!(n&16),s=r,c=!0,l=void 0,u=()=>o?(l??=xt(r),z(l)):(c&&(c=!1,s=o?mc(r):r),s);let d;if(i){var f=ae in e||se in e;d=a(e,t)?.set??(f&&t in e?n=>e[t]=n:void 0)}var p,m=!1;i?[p,m]=md(()=>e[t]):p=e[t],p===void 0&&r!==void 0&&(p=u(),d&&(function(e){throw Error(`https://svelte.dev/e/props_invalid_value`)}({key:t}),d(p)));var h=()=>{var n=e[t];return n===void 0?u():(c=!0,n)};if(!(n&4))return h;if(d){var g=e.$$legacy;return(function(e,t){return arguments.length>0?((!t||g||m)&&d(t?h():e),e):h()})}var _=(n&1?xt:St)(h);i&&z(_);var v=R;return(function(e,t){if(arguments.length>0){let n=t?z(_):i?wr(e):e;return j(_,n),s!==void 0&&(s=n),e}return v.f&16384?_.v:z(_)})}function gd(e){mt===null&&tt({name:`onMount`}),ua(()=>{let t=mc(e);if(typeof t==`function`)return t})}function _d(e){mt===null&&tt({name:`onDestroy`}),gd(()=>()=>mc(e))}(function(){if(ei===void 0){ei=window,ti=document;var e=Element.prototype,t=Node.prototype,n=Text.prototype;ni=a(t,`firstChild`).get,ri=a(t,`nextSibling`).get,u(e)&&(e[le]=void 0,e[ce]=null,e[ue]=void 0,e.__e=void 0),u(n)&&(n[de]=void 0)}})(),typeof window<`u`&&((globalThis.__svelte??={}).v??=new Set).add(`5`);var vd=class{constructor(e){this.value=e}valueOf(){return this.value}},yd=class extends vd{constructor(e=`???`){super(e)}toString(e){return`{${this.value}}`}},bd=class extends vd{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},xd=class e extends vd{static supportsValue(t){if(typeof t==`number`||t instanceof Date)return!0;if(t instanceof vd)return e.supportsValue(t.valueOf());if(`Temporal`in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof vd&&(t=t.valueOf()),typeof t==`object`&&`calendarId`in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](e){return e===`string`?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e==`number`)return e;if(e instanceof Date)return e.getTime();if(`epochMilliseconds`in e)return e.epochMilliseconds;if(`toZonedDateTime`in e)return e.toZonedDateTime(`UTC`).epochMilliseconds;throw TypeError(`Unwrapping a non-number value as a number`)}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value==`number`||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},Sd=100,Cd=`⁨`,wd=`⁩`;function Td(e,t,n){return n===t||n instanceof bd&&t instanceof bd&&n.value===t.value||t instanceof bd&&typeof n==`string`&&n===e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value)}function Ed(e,t,n){return t[n]?lf(e,t[n].value):(e.reportError(RangeError(`No default`)),new yd)}function ef(e,t){let n=[],r=Object.create(null);for(let i of t)i.type===`narg`?r[i.name]=tf(e,i.value):n.push(tf(e,i));return{positional:n,named:r}}function tf(e,t){switch(t.type){case`str`:return t.value;case`num`:return new bd(t.value,{minimumFractionDigits:t.precision});case`var`:return nf(e,t);case`mesg`:return rf(e,t);case`term`:return af(e,t);case`func`:return of(e,t);case`select`:return sf(e,t);default:return new yd}}function nf(e,{name:t}){let n;if(e.params){if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new yd(`$${t}`)}else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(ReferenceError(`Unknown variable: $${t}`)),new yd(`$${t}`);if(n instanceof vd)return n;switch(typeof n){case`string`:return n;case`number`:return new bd(n);case`object`:if(xd.supportsValue(n))return new xd(n);default:return e.reportError(TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new yd(`$${t}`)}}function rf(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(ReferenceError(`Unknown message: ${t}`)),new yd(t);if(n){let i=r.attributes[n];return i?lf(e,i):(e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new yd(`${t}.${n}`))}return r.value?lf(e,r.value):(e.reportError(ReferenceError(`No value: ${t}`)),new yd(t))}function af(e,{name:t,attr:n,args:r}){let i=`-${t}`,a=e.bundle._terms.get(i);if(!a)return e.reportError(ReferenceError(`Unknown term: ${i}`)),new yd(i);if(n){let t=a.attributes[n];if(t){e.params=ef(e,r).named;let n=lf(e,t);return e.params=null,n}return e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new yd(`${i}.${n}`)}e.params=ef(e,r).named;let o=lf(e,a.value);return e.params=null,o}function of(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(ReferenceError(`Unknown function: ${t}()`)),new yd(`${t}()`);if(typeof r!=`function`)return e.reportError(TypeError(`Function ${t}() is not callable`)),new yd(`${t}()`);try{let t=ef(e,n);return r(t.positional,t.named)}catch(n){return e.reportError(n),new yd(`${t}()`)}}function sf(e,{selector:t,variants:n,star:r}){let i=tf(e,t);if(i instanceof yd)return Ed(e,n,r);for(let t of n)if(Td(e,i,tf(e,t.key)))return lf(e,t.value);return Ed(e,n,r)}function cf(e,t){if(e.dirty.has(t))return e.reportError(RangeError(`Cyclic reference`)),new yd;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let i of t)if(typeof i==`string`)n.push(e.bundle._transform(i));else{if(e.placeables++,e.placeables>Sd)throw e.dirty.delete(t),RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${Sd}`);r&&n.push(Cd),n.push(tf(e,i).toString(e)),r&&n.push(wd)}return e.dirty.delete(t),n.join(``)}function lf(e,t){return typeof t==`string`?e.bundle._transform(t):cf(e,t)}var uf=class{constructor(e,t,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=n}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let n=this.bundle._intls.get(e);n||(n={},this.bundle._intls.set(e,n));let r=JSON.stringify(t);return n[r]||(n[r]=new e(this.bundle.locales,t)),n[r]}};function df(e,t){let n=Object.create(null);for(let[r,i]of Object.entries(e))t.includes(r)&&(n[r]=i.valueOf());return n}var ff=[`unitDisplay`,`currencyDisplay`,`useGrouping`,`minimumIntegerDigits`,`minimumFractionDigits`,`maximumFractionDigits`,`minimumSignificantDigits`,`maximumSignificantDigits`];function pf(e,t){let n=e[0];if(n instanceof yd)return new yd(`NUMBER(${n.valueOf()})`);if(n instanceof bd)return new bd(n.valueOf(),{...n.opts,...df(t,ff)});if(n instanceof xd)return new bd(n.toNumber(),{...df(t,ff)});throw TypeError(`Invalid argument to NUMBER`)}var mf=[`dateStyle`,`timeStyle`,`fractionalSecondDigits`,`dayPeriod`,`hour12`,`weekday`,`era`,`year`,`month`,`day`,`hour`,`minute`,`second`,`timeZoneName`];function hf(e,t){let n=e[0];if(n instanceof yd)return new yd(`DATETIME(${n.valueOf()})`);if(n instanceof xd||n instanceof bd)return new xd(n,df(t,mf));throw TypeError(`Invalid argument to DATETIME`)}var gf=new Map;function _f(e){let t=Array.isArray(e)?e.join(` `):e,n=gf.get(t);return n===void 0&&(n=new Map,gf.set(t,n)),n}var vf=class{constructor(e,{functions:t,useIsolating:n=!0,transform:r=e=>e}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:pf,DATETIME:hf,...t},this._useIsolating=n,this._transform=r,this._intls=_f(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let n=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith(`-`)){if(t===!1&&this._terms.has(i.id)){n.push(Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(t===!1&&this._messages.has(i.id)){n.push(Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(e,t=null,n=null){if(typeof e==`string`)return this._transform(e);let r=new uf(this,n,t);try{return cf(r,e).toString(r)}catch(e){if(r.errors&&e instanceof Error)return r.errors.push(e),new yd().toString(r);throw e}}},yf=/^(-?[a-zA-Z][\w-]*) *= */gm,bf=/\.([a-zA-Z][\w-]*) *= */y,xf=/\*?\[/y,Sf=/(-?[0-9]+(?:\.([0-9]+))?)/y,Cf=/([a-zA-Z][\w-]*)/y,wf=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,Tf=/^[A-Z][A-Z0-9_-]*$/,Ef=/([^{}\n\r]+)/y,ep=/([^\\"\n\r]*)/y,tp=/\\([\\"])/y,np=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,rp=/^\n+/,ip=/ +$/,ap=/ *\r?\n/g,op=/( *)$/,sp=/{\s*/y,cp=/\s*}/y,lp=/\[\s*/y,up=/\s*] */y,dp=/\s*\(\s*/y,fp=/\s*->\s*/y,pp=/\s*:\s*/y,mp=/\s*,?\s*/y,hp=/\s+/y,gp=class{constructor(e){this.body=[],yf.lastIndex=0;let t=0;for(;;){let n=yf.exec(e);if(n===null)break;t=yf.lastIndex;try{this.body.push(s(n[1]))}catch(e){if(e instanceof SyntaxError)continue;throw e}}function n(n){return n.lastIndex=t,n.test(e)}function r(n,r){if(e[t]===n)return t++,!0;if(r)throw new r(`Expected ${n}`);return!1}function i(e,r){if(n(e))return t=e.lastIndex,!0;if(r)throw new r(`Expected ${e.toString()}`);return!1}function a(n){n.lastIndex=t;let r=n.exec(e);if(r===null)throw SyntaxError(`Expected ${n.toString()}`);return t=n.lastIndex,r}function o(e){return a(e)[1]}function s(e){let t=l(),n=c();if(t===null&&Object.keys(n).length===0)throw SyntaxError(`Expected message value or attributes`);return{id:e,value:t,attributes:n}}function c(){let e=Object.create(null);for(;n(bf);){let t=o(bf),n=l();if(n===null)throw SyntaxError(`Expected attribute value`);e[t]=n}return e}function l(){let r;if(n(Ef)&&(r=o(Ef)),e[t]===`{`||e[t]===`}`)return u(r?[r]:[],1/0);let i=x();return i?r?u([r,i],i.length):(i.value=S(i.value,rp),u([i],i.length)):r?S(r,ip):null}function u(r=[],i){for(;;){if(n(Ef)){r.push(o(Ef));continue}if(e[t]===`{`){r.push(d());continue}if(e[t]===`}`)throw SyntaxError(`Unbalanced closing brace`);let a=x();if(a)r.push(a),i=Math.min(i,a.length);else break}let a=r.length-1,s=r[a];typeof s==`string`&&(r[a]=S(s,ip));let c=[];for(let e of r)e instanceof _p&&(e=e.value.slice(0,e.value.length-i)),e&&c.push(e);return c}function d(){i(sp,SyntaxError);let e=f();if(i(cp))return e;if(i(fp)){let t=h();return i(cp,SyntaxError),{type:`select`,selector:e,...t}}throw SyntaxError(`Unclosed placeable`)}function f(){if(e[t]===`{`)return d();if(n(wf)){let[,e,t,n=null]=a(wf);if(e===`$`)return{type:`var`,name:t};if(i(dp)){let r=p();if(e===`-`)return{type:`term`,name:t,attr:n,args:r};if(Tf.test(t))return{type:`func`,name:t,args:r};throw SyntaxError(`Function names must be all upper-case`)}return e===`-`?{type:`term`,name:t,attr:n,args:[]}:{type:`mesg`,name:t,attr:n}}return _()}function p(){let n=[];for(;;){switch(e[t]){case`)`:return t++,n;case void 0:throw SyntaxError(`Unclosed argument list`)}n.push(m()),i(mp)}}function m(){let e=f();return e.type===`mesg`&&i(pp)?{type:`narg`,name:e.name,value:_()}:e}function h(){let e=[],t=0,i;for(;n(xf);){r(`*`)&&(i=t);let n=g(),a=l();if(a===null)throw SyntaxError(`Expected variant value`);e[t++]={key:n,value:a}}if(t===0)return null;if(i===void 0)throw SyntaxError(`Expected default variant`);return{variants:e,star:i}}function g(){i(lp,SyntaxError);let e;return e=n(Sf)?v():{type:`str`,value:o(Cf)},i(up,SyntaxError),e}function _(){if(n(Sf))return v();if(e[t]===`"`)return y();throw SyntaxError(`Invalid expression`)}function v(){let[,e,t=``]=a(Sf),n=t.length;return{type:`num`,value:parseFloat(e),precision:n}}function y(){r(`"`,SyntaxError);let n=``;for(;;)if(n+=o(ep),e[t]===`\\`)n+=b();else{if(r(`"`))return{type:`str`,value:n};throw SyntaxError(`Unclosed string literal`)}}function b(){if(n(tp))return o(tp);if(n(np)){let[,e,t]=a(np),n=parseInt(e||t,16);return n<=55295||57344<=n?String.fromCodePoint(n):`�`}throw SyntaxError(`Unknown escape sequence`)}function x(){let n=t;switch(i(hp),e[t]){case`.`:case`[`:case`*`:case`}`:case void 0:return!1;case`{`:return C(e.slice(n,t))}return e[t-1]===` `&&C(e.slice(n,t))}function S(e,t){return e.replace(t,``)}function C(e){return new _p(e.replace(ap,`
`),op.exec(e)[1].length)}}},_p=class{constructor(e,t){this.value=e,this.length=t}},vp=Object.assign({"../../../src/bang/text/locales/en/expansions.ftl":`### The names of what the expansions add, and what each does.

## Dodge City: brown and blue cards

name-punch = Punch
help-punch = A shot at distance 1, whatever your weapon. It does not use up your BANG! for the turn.
name-dodge = Dodge
help-dodge = Stops a shot as a Missed! card does, and you draw a card.
name-springfield = Springfield
help-springfield = Costs one more hand card. A shot at any distance, which does not use up your BANG! for the turn.
name-brawl = Brawl
help-brawl = Costs one more hand card. Every other player loses a table card you choose, or a random hand card.
name-rag-time = Rag Time
help-rag-time = Costs one more hand card. Steal at any distance: a table card you choose, or a random hand card.
name-tequila = Tequila
help-tequila = Costs one more hand card. Any one player regains 1 life. It cannot save the dying.
name-whisky = Whisky
help-whisky = Costs one more hand card. Regain 2 life. It cannot save you when dying.
name-binocular = Binocular
help-binocular = Your distance to everyone shrinks by 1, on top of any Scope.
name-hideout = Hideout
help-hideout = Everyone's distance to you grows by 1, on top of any Mustang.

## Dodge City: green cards

name-iron-plate = Iron Plate
help-iron-plate = Lay it down; after this turn, spend it to stop a shot as a Missed! card does.
name-sombrero = Sombrero
help-sombrero = Lay it down; after this turn, spend it to stop a shot as a Missed! card does.
name-ten-gallon-hat = Ten Gallon Hat
help-ten-gallon-hat = Lay it down; after this turn, spend it to stop a shot as a Missed! card does.
name-bible = Bible
help-bible = Lay it down; after this turn, spend it to stop a shot as a Missed! card does, and draw a card.
name-knife = Knife
help-knife = Lay it down; in a later turn, spend it for an extra shot at distance 1.
name-derringer = Derringer
help-derringer = Lay it down; in a later turn, spend it for an extra shot at distance 1, and draw a card.
name-pepperbox = Pepperbox
help-pepperbox = Lay it down; in a later turn, spend it for an extra shot within your range.
name-buffalo-rifle = Buffalo Rifle
help-buffalo-rifle = Lay it down; in a later turn, spend it for an extra shot at any distance.
name-howitzer = Howitzer
help-howitzer = Lay it down; in a later turn, spend it for a shot at every other player.
name-can-can = Can Can
help-can-can = Lay it down; in a later turn, spend it to make anyone lose a table card you choose, or a random hand card.
name-conestoga = Conestoga
help-conestoga = Lay it down; in a later turn, spend it to steal from anyone a table card you choose, or a random hand card.
name-canteen = Canteen
help-canteen = Lay it down; in a later turn of yours, spend it to regain 1 life.
name-pony-express = Pony Express
help-pony-express = Lay it down; in a later turn of yours, spend it to draw 3 cards.

## Dodge City: characters

name-apache-kid = Apache Kid
help-apache-kid = Others' diamonds do nothing to him, except those fired in a Duel.
name-belle-star = Belle Star
help-belle-star = In her turn, everyone else's table cards are switched off.
name-bill-noface = Bill Noface
help-bill-noface = Starts his turn with 1 card, and 1 more for each life he lacks.
name-chuck-wengam = Chuck Wengam
help-chuck-wengam = May trade 1 life for 2 cards in his turn, but never his last.
name-doc-holyday = Doc Holyday
help-doc-holyday = Once a turn, may pay 2 hand cards for an extra shot in range.
name-elena-fuente = Elena Fuente
help-elena-fuente = Any card in her hand stops a shot as a Missed! card does.
name-greg-digger = Greg Digger
help-greg-digger = Regains 2 life whenever someone else is eliminated.
name-herb-hunter = Herb Hunter
help-herb-hunter = Draws 2 cards whenever someone else is eliminated.
name-jose-delgado = José Delgado
help-jose-delgado = Twice a turn, may trade a blue hand card for 2 cards.
name-molly-stark = Molly Stark
help-molly-stark = Draws a card for each hand card she plays out of turn.
name-pat-brennan = Pat Brennan
help-pat-brennan = May take any one table card in place of his turn's draw.
name-pixie-pete = Pixie Pete
help-pixie-pete = Starts his turn by drawing 3 cards.
name-sean-mallory = Sean Mallory
help-sean-mallory = May end his turn holding 10 cards, whatever his life.
name-tequila-joe = Tequila Joe
help-tequila-joe = Regains 2 life from each Beer.
name-vera-custer = Vera Custer
help-vera-custer = Before drawing, copies another's ability until her next turn.

## The Bullet: characters

name-claus-the-saint = Claus the Saint
help-claus-the-saint = Draws a card per player plus 1, keeps 2 and gives out the rest.
name-johnny-kisch = Johnny Kisch
help-johnny-kisch = A card he lays down sweeps all others of its name off the tables.
name-uncle-will = Uncle Will
help-uncle-will = Once a turn, may play any hand card as a General Store.

## High Noon: events. The Bullet adds Handcuffs and New Identity.

name-blessing = Blessing
help-blessing = Every card counts as a heart.
name-curse = Curse
help-curse = Every card counts as a spade.
name-the-daltons = The Daltons
help-the-daltons = As they arrive, everyone with blue table cards gives up one.
name-the-doctor = The Doctor
help-the-doctor = As he arrives, those with the least life regain 1.
name-ghost-town = Ghost Town
help-ghost-town = The eliminated get one turn as ghosts, who draw 3 and cannot die.
name-gold-rush = Gold Rush
help-gold-rush = Turns go the other way round. Cards still act clockwise.
name-hangover = Hangover
help-hangover = No character's ability works.
name-the-reverend = The Reverend
help-the-reverend = Nobody may play a Beer, not even when dying.
name-the-sermon = The Sermon
help-the-sermon = Nobody may use a BANG! card in their own turn, even in a Duel.
name-shootout = Shootout
help-shootout = Everyone may play 2 BANG! cards in their turn.
name-thirst = Thirst
help-thirst = Turns start with one card fewer, but at least one.
name-train-arrival = Train Arrival
help-train-arrival = Turns start with one card more.
name-handcuffs = Handcuffs
help-handcuffs = After drawing, name a suit. You may play no other that turn.
name-new-identity = New Identity
help-new-identity = As your turn starts, you may become your spare character, at 2 life.
name-high-noon = High Noon
help-high-noon = Every turn starts with its player losing 1 life.

## A Fistful of Cards: events

name-abandoned-mine = Abandoned Mine
help-abandoned-mine = Draw your turn's cards from the discard pile; excess cards go on the deck.
name-ambush = Ambush
help-ambush = Every seat is at distance 1, before cards and abilities count.
name-blood-brothers = Blood Brothers
help-blood-brothers = As your turn starts, you may give another player 1 life, not your last.
name-dead-man = Dead Man
help-dead-man = The first player eliminated returns in turn, with 2 life and 2 cards.
name-hard-liquor = Hard Liquor
help-hard-liquor = You may give up your turn's draw to regain 1 life.
name-the-judge = The Judge
help-the-judge = No card may be laid on any table.
name-lasso = Lasso
help-lasso = All table cards are switched off.
name-law-of-the-west = Law of the West
help-law-of-the-west = Show your turn's second card. You must play it if you can.
name-peyote = Peyote
help-peyote = In place of your draw, call red or black and keep cards until you are wrong.
name-ranch = Ranch
help-ranch = After drawing, you may swap any hand cards for as many new ones.
name-ricochet = Ricochet
help-ricochet = Pay a BANG! to shoot away another's table card, unless the shot is stopped.
name-russian-roulette = Russian Roulette
help-russian-roulette = Everyone in turn needs a Missed! until one fails and loses 2 life.
name-sniper = Sniper
help-sniper = Pay 2 BANG! cards for an extra shot in range that takes 2 Missed! to stop.
name-vendetta = Vendetta
help-vendetta = As your turn ends, turn up a card. A heart gives you one more turn.
name-a-fistful-of-cards = A Fistful of Cards
help-a-fistful-of-cards = Every turn starts with its player facing a shot for each card in hand.
`,"../../../src/bang/text/locales/en/labels.ftl":`### Moves, as the words on a button or in a menu.
###
### $card is the card spent or picked, and $as the card that it stands in for. $laid lies on the
### table of $target, and $you is "target" when that is the reader's own.

move-end = End turn
move-draw = Draw from the deck
move-draw-hand = Steal from { $target }
move-draw-discard = Take { $card } from the discard pile
move-draw-discards = Draw from the discard pile
move-draw-table =
    { $you ->
        [target] Take back your own { $laid }
       *[neither] Take { $target }'s { $laid }
    }
move-discard = Discard { $card }
move-bury = Put { $card } on the deck

## In one's own turn

move-play = Play { $card }
move-play-weapon = Play { $card } (range { $range })
move-play-beer = Drink a Beer
move-play-saloon = Saloon: everyone heals
move-play-stagecoach = Stagecoach: draw 2
move-play-wells-fargo = Wells Fargo: draw 3
move-play-gatling = Gatling at everyone
move-play-indians = Indians! against everyone
move-play-dynamite = Light the Dynamite
move-play-green = Lay down { $card }
# $move is another of these labels, whose card costs $count more hand cards.
move-with-cost =
    { $count ->
        [one] { $move } (costs a card)
       *[other] { $move } (costs { $count } cards)
    }
move-aim = { $card } at { $target }
move-aim-as = { $card } as { $as } at { $target }
move-aim-duel = Duel with { $target }
move-aim-jail =
    { $you ->
        [target] Jail yourself
       *[neither] Jail { $target }
    }
move-aim-tequila =
    { $you ->
        [target] Tequila for yourself
       *[neither] Tequila for { $target }
    }
move-take-hand = { $card } on { $target }'s hand
move-take-table =
    { $you ->
        [target] { $card } on your own { $laid }
       *[neither] { $card } on { $target }'s { $laid }
    }

## Powers. $card may also be an event or a character here, and in move-aim and move-take above.

move-use = Use { $card }
move-use-barrel = Try your Barrel
move-use-howitzer = Howitzer at everyone
move-use-canteen = Canteen: regain 1 life
move-use-pony-express = Pony Express: draw 3
move-ability = Use your ability
move-ability-jourdonnais = Try your built-in Barrel
move-ability-sid-ketchum = Trade 2 cards for 1 life
move-ability-chuck-wengam = Trade 1 life for 2 cards
move-ability-jose-delgado = Trade a blue card for 2 cards
move-ability-uncle-will = Play a card as a General Store
move-aim-doc-holyday = Shoot { $target } for 2 cards
move-aim-sniper = Sniper shot at { $target }
move-aim-blood-brothers = Give 1 life to { $target }
move-event-hard-liquor = Regain 1 life and draw nothing
move-event-new-identity = Become { $character }

## Other choices. $character is a character's name, $word a colour or suit, $count a number of cards.

move-copy = Copy { $character }
move-copy-player = Copy { $character } ({ $target })
move-choose-hand = A card from { $target }'s hand
move-choose-table = { $target }'s { $laid }
move-give = Give { $card } to { $target }
move-call = Call { $word }
move-exchange = Swap { $card }
move-pass-exchange =
    { $count ->
        [0] Keep your hand
        [one] Done: draw a card
       *[other] Done: draw { $count } cards
    }
move-pass-offer = Decline
move-pass-hard-liquor = Draw as usual
move-pass = Pass

## Answers

move-answer-shot = Play { $card }
move-answer-indians = Give up a { $card }
move-answer-duel = Fire a { $card }
move-answer-dying = Drink a { $card }
move-answer-as = Play { $card } as { $as }
move-pass-shot = Take the hit
move-pass-ricochet = Lose the card
move-pass-russian-roulette = Lose 2 life
move-pass-indians = Take the hit
move-pass-duel = Lose the Duel
move-pass-dying = Be eliminated

## Picks. For a check, $card is only a rank and suit.

move-pick = Take { $card }
move-keep = Keep { $card }
move-top = Leave { $card } on top
move-count-barrel =
    { $result ->
        [match] { $card }: the Barrel holds
       *[no-match] { $card }: the Barrel is no help
    }
move-count-jourdonnais =
    { $result ->
        [match] { $card }: duck in time
       *[no-match] { $card }: fail to duck
    }
move-count-jail =
    { $result ->
        [match] { $card }: break out of Jail
       *[no-match] { $card }: miss the turn
    }
move-count-dynamite =
    { $result ->
        [match] { $card }: the Dynamite explodes
       *[no-match] { $card }: the Dynamite moves on
    }
move-count-vendetta =
    { $result ->
        [match] { $card }: take another turn
       *[no-match] { $card }: the turn is over
    }
`,"../../../src/bang/text/locales/en/names.ftl":`### Names, and what each card, character and role does.

## A list is built from left to right: $list is what has been joined so far.

list-next = { $list }, { $item }
list-last = { $list } and { $item }

## Cards and seats

# $rank is 2 to 10, J, Q, K or A.
face =
    { $suit ->
        [H] { $rank }♥
        [D] { $rank }♦
        [C] { $rank }♣
       *[S] { $rank }♠
    }
# Under Blessing or Curse: $face as printed, and $counted as it counts.
face-as = { $face } (counts as { $counted })
card = { $name } { $face }
# What a check turns up when no card is left.
no-card = nothing
seat = Seat { $seat }
character-at-seat = { $name } (seat { $seat })
# $name is a character. It stands where a card's name would, also at the start of a sentence.
ability-of = { $name }'s ability

## Colours and suits, as they are called inside a sentence

word-red = red
word-black = black
word-hearts = hearts
word-diamonds = diamonds
word-clubs = clubs
word-spades = spades

## Sets

set-base = Base game
set-dodge-city = Dodge City
set-bullet = The Bullet
set-high-noon = High Noon
set-fistful = A Fistful of Cards

## Roles and sides

name-sheriff = Sheriff
help-sheriff = Is known to all, has 1 extra life and goes first. Wins once every Outlaw and Renegade is out.
goal-sheriff = Stay alive, and eliminate the Outlaws and the Renegade.
name-deputy = Deputy
help-deputy = Wins with the Sheriff, dead or alive. A Sheriff who eliminates a Deputy loses every card.
goal-deputy = Keep the Sheriff alive; eliminate the Outlaws and the Renegade.
name-outlaw = Outlaw
help-outlaw = Wins when the Sheriff falls, unless only the Renegade is left. Whoever eliminates an Outlaw draws 3 cards.
goal-outlaw = Eliminate the Sheriff.
name-renegade = Renegade
help-renegade = Wins alone, as the last one standing, so the Sheriff has to fall last.
goal-renegade = Be the last one standing: the Sheriff has to fall last.
side-law = Sheriff and Deputies
side-outlaws = Outlaws
side-renegade = Renegade

## At a table of three each role is a side, and hunts another until someone is eliminated.

side-deputy = Deputy
side-outlaw = Outlaw
goal-deputy-of-three = Eliminate the Renegade yourself. The Outlaw is hunting you.
goal-renegade-of-three = Eliminate the Outlaw yourself. The Deputy is hunting you.
goal-outlaw-of-three = Eliminate the Deputy yourself. The Renegade is hunting you.
goal-last-standing = The hunt is off: be the last one standing.

## A table of eight has two Renegades.

goal-sheriff-of-eight = Stay alive, and eliminate the Outlaws and both Renegades.
goal-deputy-of-eight = Keep the Sheriff alive; eliminate the Outlaws and both Renegades.
goal-renegade-of-eight = Outlive everyone, the other Renegade too; the Sheriff falls last.

## Brown cards

name-bang = BANG!
help-bang = Shoot a player within your range, who loses 1 life unless the shot is stopped. One per turn.
name-missed = Missed!
help-missed = Stops a shot aimed at you. It is played only in answer to one.
name-beer = Beer
help-beer = Regain 1 life, in your turn or just as you lose your last. It does nothing once only two players are left.
name-saloon = Saloon
help-saloon = Everyone still in the game regains 1 life, you too.
name-stagecoach = Stagecoach
help-stagecoach = Draw 2 cards.
name-wells-fargo = Wells Fargo
help-wells-fargo = Draw 3 cards.
name-general-store = General Store
help-general-store = One card per player is laid face up. Everyone takes one, starting with you.
name-panic = Panic!
help-panic = Steal from a player at distance 1: a table card you choose, or a random hand card. Weapons do not extend its reach.
name-cat-balou = Cat Balou
help-cat-balou = A player at any distance loses a table card you choose, or a random hand card.
name-gatling = Gatling
help-gatling = Fires a shot at every other player, however far. It does not use up your BANG! for the turn.
name-indians = Indians!
help-indians = Every other player gives up a BANG! or loses 1 life. Missed! and Barrel are no help.
name-duel = Duel
help-duel = Challenge anyone. They discard a BANG!, then you, and so on; whoever stops first loses 1 life.

## Blue cards

name-barrel = Barrel
help-barrel = Each time you are shot you may turn up the deck's top card. A heart is as good as a Missed! card.
name-mustang = Mustang
help-mustang = Everyone's distance to you grows by 1. Yours to them stays the same.
name-scope = Scope
help-scope = Your distance to everyone shrinks by 1, though never below 1.
name-dynamite = Dynamite
help-dynamite = Its holder turns up a card as their turn starts. On 2♠ to 9♠ it blows up for 3 life; otherwise it moves to the next player.
name-jail = Jail
help-jail = Lock up anyone but the Sheriff. They turn up a card as their next turn starts, and miss that turn unless it is a heart.
name-volcanic = Volcanic
help-volcanic = A weapon with range 1 that fires any number of BANG! cards in a turn.
name-schofield = Schofield
help-schofield = A weapon with range 2.
name-remington = Remington
help-remington = A weapon with range 3.
name-rev-carabine = Rev. Carabine
help-rev-carabine = A weapon with range 4.
name-winchester = Winchester
help-winchester = A weapon with range 5.

## Characters

name-none = No character
help-none = Has no ability.
name-bart-cassidy = Bart Cassidy
help-bart-cassidy = Draws a card for every life he loses, if he survives.
name-black-jack = Black Jack
help-black-jack = Shows his turn's second card, and draws a third if it is red.
name-calamity-janet = Calamity Janet
help-calamity-janet = Her BANG! and Missed! cards each do the other's job too.
name-el-gringo = El Gringo
help-el-gringo = Steals a random hand card from whoever wounds him.
name-jesse-jones = Jesse Jones
help-jesse-jones = May steal his turn's first card from anyone's hand.
name-jourdonnais = Jourdonnais
help-jourdonnais = Has a built-in Barrel. A real one gives him a second try.
name-kit-carlson = Kit Carlson
help-kit-carlson = Starts his turn by looking at 3 cards and keeping 2.
name-lucky-duke = Lucky Duke
help-lucky-duke = Turns up 2 cards for Barrel, Jail or Dynamite, and picks one.
name-paul-regret = Paul Regret
help-paul-regret = Everyone's distance to him is 1 more, on top of any Mustang.
name-pedro-ramirez = Pedro Ramirez
help-pedro-ramirez = May take his turn's first card from the discard pile.
name-rose-doolan = Rose Doolan
help-rose-doolan = Her distance to everyone is 1 less, on top of any Scope.
name-sid-ketchum = Sid Ketchum
help-sid-ketchum = May trade 2 hand cards for 1 life, in his turn or when dying.
name-slab-the-killer = Slab the Killer
help-slab-the-killer = It takes 2 Missed! to stop one of his BANG! cards.
name-suzy-lafayette = Suzy Lafayette
help-suzy-lafayette = Draws a card whenever her hand runs out.
name-vulture-sam = Vulture Sam
help-vulture-sam = Gets the hand and table cards of everyone who is eliminated.
name-willy-the-kid = Willy the Kid
help-willy-the-kid = Has no limit on BANG! cards in a turn.
`,"../../../src/bang/text/locales/en/prompts.ftl":`### What is asked, who is waited for, warnings, and the ending.

## For the seat that is asked. $count is how many answers, cards or life points are owed,
## $life is the seat's life, and $left is what a hit would leave of it. $cause is the card, character
## or event behind the question, $target the seat that it is about and $laid a table card at stake.

prompt-play = Your turn. Play a card, or end the turn.
prompt-play-duty = Your turn. You must play { $card } before you end it.
# $suit is word-hearts or the like.
prompt-play-suit = Your turn. Play only { $suit }, or end the turn.
prompt-play-ghost = Your one turn as a ghost. Play a card, or end it and leave.
prompt-draw = Your turn. Where does your first card come from?
prompt-draw-jesse-jones = Your turn. Draw as usual, or steal your first card from a hand?
prompt-draw-pedro-ramirez = Your turn. Draw as usual, or take your first card from the discard pile?
prompt-draw-pat-brennan = Your turn. Draw as usual, or take one table card instead?
prompt-shot =
    { $left ->
        [0] { $attacker } shoots you. You need { $count } Missed!, or lose your last life.
       *[other] { $attacker } shoots you. You need { $count } Missed!, or drop to { $left } life.
    }
prompt-shot-gatling =
    { $left ->
        [0] { $attacker } fires a Gatling. You need { $count } Missed!, or lose your last life.
       *[other] { $attacker } fires a Gatling. You need { $count } Missed!, or drop to { $left } life.
    }
prompt-shot-with =
    { $left ->
        [0] { $attacker } attacks you, using { $cause }. You need { $count } Missed!, or lose your last life.
       *[other] { $attacker } attacks you, using { $cause }. You need { $count } Missed!, or drop to { $left } life.
    }
prompt-shot-event =
    { $left ->
        [0] { $cause }: a shot comes at you. You need { $count } Missed!, or lose your last life.
       *[other] { $cause }: a shot comes at you. You need { $count } Missed!, or drop to { $left } life.
    }
prompt-shot-ricochet = { $attacker } aims a Ricochet at your { $laid }. You need { $count } Missed!, or lose that card.
prompt-shot-russian-roulette =
    { $left ->
        [0] Russian Roulette! You need { $count } Missed!, or lose 2 life, which leaves you dying.
       *[other] Russian Roulette! You need { $count } Missed!, or lose 2 life and drop to { $left }.
    }
prompt-indians =
    { $left ->
        [0] { $attacker } plays Indians! Give up a BANG!, or lose your last life.
       *[other] { $attacker } plays Indians! Give up a BANG!, or drop to { $left } life.
    }
prompt-duel =
    { $left ->
        [0] You are in a Duel with { $attacker }. Fire a BANG!, or lose your last life.
       *[other] You are in a Duel with { $attacker }. Fire a BANG!, or drop to { $left } life.
    }
prompt-duel-ghost = You are in a Duel with { $attacker }. Fire a BANG!, or lose it: a ghost cannot die.
prompt-duel-sermon = You are in a Duel with { $attacker }, but The Sermon forbids you to fire. You lose 1 life.
prompt-dying =
    { $count ->
        [one] You are dying. You need a Beer to stay in the game.
       *[other] You are dying. You need { $count } Beers to stay in the game.
    }
prompt-dying-ability = You are dying. You need to regain { $count } life to stay in the game.
prompt-dying-two-left = You are dying, and with two players left no Beer can save you.
prompt-dying-reverend = You are dying, and The Reverend allows no Beer.
# Here $cause is a card's name, or ability-of.
prompt-pay =
    { $count ->
        [one] Discard a card to pay for { $cause }.
       *[other] Discard { $count } cards to pay for { $cause }.
    }
prompt-pay-at =
    { $count ->
        [one] Discard a card to pay for { $cause }, aimed at { $target }.
       *[other] Discard { $count } cards to pay for { $cause }, aimed at { $target }.
    }
prompt-pay-last = Discard one more card to pay for { $cause }.
prompt-pay-jose-delgado = Discard a blue card from your hand to draw 2.
prompt-pay-uncle-will = Choose the card to play as a General Store.
prompt-pay-ricochet = Discard a BANG! to shoot at { $target }'s { $laid }.
prompt-pay-sniper =
    { $count ->
        [one] Discard one more BANG! for the Sniper shot at { $target }.
       *[other] Discard { $count } BANG! cards for the Sniper shot at { $target }.
    }
prompt-discard =
    { $count ->
        [one] You hold too many cards for your { $life } life. Discard one.
       *[other] You hold too many cards for your { $life } life. Discard { $count }.
    }
# $limit is how many cards may be kept.
prompt-discard-limit =
    { $limit ->
        [0] You may keep no cards. Discard { $count }.
        [one] You may keep only one card. Discard { $count }.
       *[other] You may keep only { $limit } cards. Discard { $count }.
    }
prompt-discard-bury = You hold too many cards. Put { $count } face down on the deck.
prompt-pick = Pick a card.
prompt-pick-general-store = The General Store is open. Take one card.
prompt-pick-kit-carlson =
    { $count ->
        [one] Keep one more card. The other goes back on the deck.
       *[other] Keep { $count } of these cards. The last goes back on the deck.
    }
prompt-pick-some =
    { $count ->
        [one] Keep one of these cards. The rest go back.
       *[other] Keep { $count } of these cards. The rest go back.
    }
prompt-pick-barrel = Choose the card that counts for your Barrel. A heart is as good as a Missed! card.
prompt-pick-jourdonnais = Choose the card that counts. A heart is as good as a Missed! card.
prompt-pick-jail = Choose the card that counts for Jail. Only a heart saves your turn.
prompt-pick-dynamite = Choose the card that counts for the Dynamite. 2♠ to 9♠ costs you 3 life.
prompt-pick-vendetta = Choose the card that counts for Vendetta. A heart gives you another turn.
prompt-pick-one-suit = Choose the card that counts for { $cause }. Under { $event } all cards are { $suit }.
prompt-top = You are out. Choose which card tops the discard pile, where another player may draw it.
prompt-take = { $cause }: choose one of { $target }'s cards.
prompt-take-brawl = Brawl: choose the card that { $target } loses.
prompt-take-vulture-sam = You share what { $target } left behind. Take one card.
prompt-copy = Choose whose ability you have until your next turn.
prompt-give = Choose the card that { $target } gets. You keep what is left when everyone has one.
prompt-forfeit = { $cause }: give up one of your blue table cards.
prompt-offer = { $cause }: accept, or decline?
prompt-offer-hard-liquor = Hard Liquor: give up this turn's draw to regain 1 life?
prompt-offer-blood-brothers = Blood Brothers: give another player 1 of your { $life } life?
# $character is the spare character, and $ability the sentence that says what it does.
prompt-offer-new-identity = New Identity: become { $character } for good, at 2 life? { $ability }
prompt-call = { $cause }: make your call.
prompt-call-peyote = Peyote: call the top card's colour. If right, keep it and call again.
prompt-call-handcuffs = Handcuffs: name the only suit that you may play in this turn.
prompt-exchange =
    { $count ->
        [0] { $cause }: swap any of your cards for new ones, or keep your hand.
       *[other] { $cause }: swap another card, or stop and draw { $count }.
    }
# A kind of question from another package's set.
prompt-other = Choose your move.

## For everyone else. $actor is asked, $target is the attacker, and $cause a card or event.

waiting-play = Waiting for { $actor } to play
waiting-draw = Waiting for { $actor } to draw
waiting-shot =
    { $you ->
        [target] Waiting for { $actor } to answer your shot
       *[neither] Waiting for { $actor } to answer { $target }'s shot
    }
waiting-indians =
    { $you ->
        [target] Waiting for { $actor } to answer your Indians!
       *[neither] Waiting for { $actor } to answer { $target }'s Indians!
    }
waiting-duel =
    { $you ->
        [target] Waiting for { $actor } in the Duel with you
       *[neither] Waiting for { $actor } in the Duel with { $target }
    }
waiting-dying = Waiting for { $actor }, who is dying
waiting-pay = Waiting for { $actor } to pay
waiting-discard = Waiting for { $actor } to discard
waiting-pick = Waiting for { $actor } to pick a card
waiting-top = Waiting for { $actor } to choose the top discard
waiting-shot-event = Waiting for { $actor } to face { $cause }
waiting-take = Waiting for { $actor } to choose a card
waiting-copy = Waiting for { $actor } to copy an ability
waiting-give = Waiting for { $actor } to hand out cards
waiting-forfeit = Waiting for { $actor } to give up a table card
waiting-offer = Waiting for { $actor } to decide on { $cause }
waiting-call = Waiting for { $actor } to call
waiting-exchange = Waiting for { $actor } to swap cards
waiting-other = Waiting for { $actor }

## Before a move that is legal but plainly a slip

slip-beer-full-life = You are at full life, so the Beer would be wasted.
slip-beer-two-left = With two players left, the Beer would do nothing.
slip-ability-full-life = You are at full life, so you would pay two cards for nothing.
slip-liquor-full-life = You are at full life, so you would give up your draw for nothing.
slip-heals-nothing = There is no life to regain, so the card would be wasted.
slip-immune = That player is immune to this suit, so it would do nothing.
slip-dying-with-beer = You would be eliminated while holding the Beer to save you.
slip-dying-with-ability = You would be eliminated, though your ability can save you.
slip-lethal-with-answer = This would take your last life, and you hold a card that answers it.
slip-lethal-with-check = This would take your last life, and a heart could still save you.
slip-too-few-answers = One card will not stop this shot, and you have no second.

## The ending. $you is "won", "lost" or "watched"; $winners is a list of $count names.

ending-law =
    { $you ->
        [won] You win! The law prevails: victory for { $winners }.
        [lost] You lose. The law prevails: victory for { $winners }.
       *[watched] The law prevails: victory for { $winners }.
    }
ending-outlaws =
    { $you ->
        [won] You win! The Outlaws take the town: victory for { $winners }.
        [lost] You lose. The Outlaws take the town: victory for { $winners }.
       *[watched] The Outlaws take the town: victory for { $winners }.
    }
ending-renegade =
    { $you ->
        [won] You win! You are the last one standing.
        [lost] You lose. The Renegade, { $winners }, is the last one standing.
       *[watched] The Renegade, { $winners }, is the last one standing.
    }

## At a table of three. $role is the name of the one winner's role.

ending-quarry =
    { $you ->
        [won] You win! You have hunted down your quarry.
        [lost] You lose. The { $role }, { $winners }, wins the hunt.
       *[watched] The { $role }, { $winners }, wins the hunt.
    }
ending-three =
    { $you ->
        [won] You win! You have outlasted the other two.
        [lost] You lose. The { $role }, { $winners }, outlasts the other two.
       *[watched] The { $role }, { $winners }, outlasts the other two.
    }
`,"../../../src/bang/text/locales/en/refusals.ftl":`### Why a move is refused, said to the player who tried it. These end without a full stop.
###
### $card is the card that was tried, $target the seat it was aimed at and $laid a card on that
### seat's table. $decision is the kind of question that is open. For a move without a card, $card is
### the event or the ability (ability-of) that was tried. $event is the event in force.

# $detail is the move reader's own complaint.
refusal-unreadable = { $detail }
# A reason from another package's set.
refused-other = That move is not allowed now
refusal-game-over = The game is over
refusal-no-such-seat = There is no seat { $seat }; seats run from 0 to { $last }
refusal-not-now =
    { $decision ->
        [play] It is your turn: play a card or end the turn
        [draw] First choose where to draw from
        [shot] First answer the shot, or pass and take the hit
        [indians] First give up a BANG!, or pass and take the hit
        [duel] First fire a BANG!, or pass and lose the Duel
        [dying] You are dying: save yourself, or pass and be eliminated
        [pay] First discard a card to pay the cost
        [discard] First discard down to your hand limit
        [pick] First pick one of the cards on offer
        [top] First pick the card that tops the discard pile
        [take] First choose one of the cards in question
        [copy] First choose whose ability to copy
        [give] First give a card to the player who is next
        [forfeit] First give up one of your blue table cards
        [offer] First accept the offer, or pass
        [call] First make one of the calls on offer
        [exchange] First discard the cards to swap, then pass
       *[other] That cannot be done now
    }

## The card

refusal-not-in-hand = That { $card } is not in your hand
refusal-not-on-your-table = That { $card } is not on your table
refusal-not-on-offer = That { $card } is not on offer
refusal-no-free-discard = You discard only after ending your turn, and only down to your hand limit
refusal-allowance-spent = You have already played a BANG! this turn
refused-shootout = You have already played the 2 BANG! cards that Shootout allows
refusal-wrong-suit = Under { $event } you may play only the suit that you named
refusal-event-forbids = { $event } forbids playing { $card } now
refusal-must-play = Under { $event } you must first play the card that you showed
refusal-lay-first = { $card } must first be laid on your table, and works only after that turn
refusal-answer-only = { $card } can only be played in answer to a shot
refusal-already-in-play = You already have a { $card } in play
refusal-only-two-left = { $card } does nothing with only two players left
refusal-no-answer =
    { $decision ->
        [shot] { $card } does not stop a shot
        [indians] { $card } is no answer to Indians!
        [duel] { $card } is no answer in a Duel
        [dying] { $card } cannot save you from dying
       *[other] { $card } is no answer to this
    }

## The target

refusal-out-of-reach = { $target } is at distance { $distance }; your range is { $range }
refusal-too-far = { $target } is at distance { $distance }; { $card } only reaches { $range }
refusal-needs-target = { $card } needs a target
refusal-no-target = There is nobody to play { $card } on
refusal-takes-no-target = { $card } takes no target here
refusal-seat-only = { $card } is aimed at a player, not at their cards
refusal-needs-zone =
    { $you ->
        [target] Say which of your table cards { $card } should take
       *[neither] Say what { $card } should take from { $target }: the hand, or a table card
    }
refusal-not-yourself = You cannot aim { $card } at yourself
refusal-not-itself = { $card } cannot be aimed at itself
refusal-full-life = { $target } is already at full life
refusal-table-card-only = Say which table card you mean; a hand will not do
refusal-target-eliminated = { $target } is out of the game
refusal-not-the-sheriff = The Sheriff cannot be put in Jail
refusal-already-has-one =
    { $you ->
        [target] You already have a { $card } on your table
       *[neither] { $target } already has a { $card } on the table
    }
refusal-nothing-to-take = { $target } has no cards
refusal-hand-empty = { $target } has no cards in hand
refusal-not-own-hand = You cannot take from your own hand
refusal-own-table-empty = You have no cards on your table
refusal-not-on-their-table =
    { $you ->
        [target] That { $laid } is not on your table
       *[neither] That { $laid } is not on { $target }'s table
    }

## Powers

refusal-no-ability-now = You have no ability to use now
refusal-no-use-now = { $card } cannot be used now
refusal-already-tried = You have already tried that against this shot
refusal-cannot-pay = You do not hold enough cards to pay for that
refusal-not-accepted = { $card } will not do for this
refused-blue-only = That takes a blue card
refused-sniper = A Sniper shot takes 2 BANG! cards
refused-ricochet = A Ricochet takes a BANG! card
refused-hangover = No ability works under Hangover
refusal-no-event-now = No event gives you anything to use now
refusal-not-ready = { $card } was laid in this turn, and works only after it
refusal-switched-off = { $card } is switched off for now, like the rest of your table
refusal-uses-spent = { $card } cannot be used again in this turn
refusal-last-life = You cannot give up your last life
`,"../../../src/bang/text/locales/en/rules.ftl":`### The rules in brief, by topic. They are looked up like cards.

name-turn = Turn
help-turn = Draw 2 cards, play as many as you like, then discard until you hold no more cards than you have life. Only one of them may be a BANG! card.
name-distance = Distance
help-distance = Count seats the shorter way round, skipping the eliminated. Mustang adds 1 to a distance and Scope takes 1 off.
name-range = Range
help-range = How far your BANG! cards reach: 1 with the Colt that everyone has, or else your weapon's range. A new weapon replaces the old.
name-life = Life
help-life = Each bullet is 1 life. At none you are eliminated and your role is shown, unless Beer brings you back to 1 at once.
name-table = Table cards
help-table = Blue cards stay in front of you and keep working, but never two of one name. Brown cards act once and are discarded.

## With the expansions

name-green-cards = Green cards
help-green-cards = They are laid on your table, where they wait until that turn is over. Using one discards it. They can be stolen like blue cards.
name-costs = Costs
help-costs = A card or power with a cost is aimed first. Then you choose the hand cards to pay with, which have no effect of their own.
name-events = Events
help-events = From the second round on, each turn of the Sheriff (with three players, the Deputy) begins with a new event, which binds everyone for that round. The next one lies face up, and the last one stays to the end.
name-three-players = Three players
help-three-players = There is no Sheriff, and roles are face up. The Deputy starts and hunts the Renegade, who hunts the Outlaw, who hunts the Deputy. Eliminate your quarry yourself and you win at once; after any other elimination the last one standing wins. Eliminating anyone pays 3 cards.
name-eight-players = Eight players
help-eight-players = A Sheriff, 2 Deputies, 3 Outlaws and 2 Renegades. Each Renegade plays alone, and wins only as the last one standing.
`,"../../../src/bang/text/locales/en/story.ftl":`### What happened, one sentence per event.
###
### $actor is the seat that the event is about and $target the second party. $you says which of
### them is reading: "actor", "target" or "neither". $card is one card and $cards a list of $count.

story-turn =
    { $you ->
        [actor] Your turn.
       *[neither] { $actor }'s turn.
    }
story-skip =
    { $you ->
        [actor] You miss this turn.
       *[neither] { $actor } misses this turn.
    }
story-reshuffle = The discard pile is shuffled into a new deck.
story-over =
    { $side ->
        [law] The law wins.
        [outlaws] The Outlaws win.
        [deputy] The Deputy wins.
        [outlaw] The Outlaw wins.
       *[renegade] The Renegade wins.
    }

## Drawing

story-deal =
    { $you ->
        [actor] You are dealt { $cards }.
       *[neither] { $actor } is dealt { $cards }.
    }
story-draw =
    { $you ->
        [actor] You draw { $cards }.
       *[neither] { $actor } draws { $cards }.
    }
story-draw-hidden =
    { $count ->
        [one] { $actor } draws a card.
       *[other] { $actor } draws { $count } cards.
    }
story-draw-discard =
    { $you ->
        [actor] You take { $cards } from the discard pile.
       *[neither] { $actor } takes { $cards } from the discard pile.
    }
story-reward =
    { $you ->
        [actor] You collect the bounty: { $cards }.
       *[neither] { $actor } collects the bounty: { $cards }.
    }
story-reward-hidden =
    { $count ->
        [one] { $actor } collects a bounty of one card.
       *[other] { $actor } collects a bounty of { $count } cards.
    }
story-show =
    { $you ->
        [actor] You show { $card }.
       *[neither] { $actor } shows { $card }.
    }
story-peek =
    { $you ->
        [actor] You look at { $cards }.
       *[neither] { $actor } looks at { $cards }.
    }
story-peek-hidden =
    { $count ->
        [one] { $actor } looks at the top card.
       *[other] { $actor } looks at the top { $count } cards.
    }
story-keep =
    { $you ->
        [actor] You keep { $cards }.
       *[neither] { $actor } keeps { $cards }.
    }
story-keep-hidden =
    { $count ->
        [one] { $actor } keeps one.
       *[other] { $actor } keeps { $count }.
    }
story-put-back =
    { $you ->
        [actor] You put back { $cards }.
       *[neither] { $actor } puts back { $cards }.
    }
story-reveal-discard =
    { $you ->
        [actor] You pick up { $cards } from the discard pile.
       *[neither] { $actor } picks up { $cards } from the discard pile.
    }
story-give =
    { $you ->
        [actor] You give { $cards } to { $target }.
        [target] { $actor } gives you { $cards }.
       *[neither] { $actor } gives { $cards } to { $target }.
    }
story-give-hidden = { $actor } gives { $target } a card.
story-reveal =
    { $you ->
        [actor] You turn up { $cards }.
       *[neither] { $actor } turns up { $cards }.
    }
story-reveal-store = The store offers { $cards }.
story-pick =
    { $you ->
        [actor] You take { $cards }.
       *[neither] { $actor } takes { $cards }.
    }
story-pick-top =
    { $you ->
        [actor] You leave { $cards } on top of the discard pile.
       *[neither] { $actor } leaves { $cards } on top of the discard pile.
    }

## Playing. $as is the card that another stands in for.

story-play =
    { $you ->
        [actor] You play { $card }.
       *[neither] { $actor } plays { $card }.
    }
story-play-at =
    { $you ->
        [actor] You play { $card } on { $target }.
        [target] { $actor } plays { $card } on you.
       *[neither] { $actor } plays { $card } on { $target }.
    }
story-play-self =
    { $you ->
        [actor] You play { $card } on yourself.
       *[neither] { $actor } plays { $card } on their own table.
    }
story-play-as =
    { $you ->
        [actor] You shoot { $target }, using { $card } as a { $as } card.
        [target] { $actor } shoots you, using { $card } as a { $as } card.
       *[neither] { $actor } shoots { $target }, using { $card } as a { $as } card.
    }
story-play-table =
    { $you ->
        [actor] You put { $card } in play.
       *[neither] { $actor } puts { $card } in play.
    }
story-play-weapon =
    { $you ->
        [actor] You take up { $card }, range { $range }.
       *[neither] { $actor } takes up { $card }, range { $range }.
    }
story-play-bang =
    { $you ->
        [actor] You shoot { $target }.
        [target] { $actor } shoots you.
       *[neither] { $actor } shoots { $target }.
    }
story-play-duel =
    { $you ->
        [actor] You challenge { $target } to a Duel.
        [target] { $actor } challenges you to a Duel.
       *[neither] { $actor } challenges { $target } to a Duel.
    }
story-play-jail =
    { $you ->
        [actor] You put { $target } in Jail.
        [target] { $actor } puts you in Jail.
       *[neither] { $actor } puts { $target } in Jail.
    }
story-play-gatling =
    { $you ->
        [actor] You fire a Gatling at everyone.
       *[neither] { $actor } fires a Gatling at everyone.
    }
story-play-indians =
    { $you ->
        [actor] You play Indians! against everyone.
       *[neither] { $actor } plays Indians! against everyone.
    }
story-play-dynamite =
    { $you ->
        [actor] You light the Dynamite.
       *[neither] { $actor } lights the Dynamite.
    }
story-use =
    { $you ->
        [actor] You use { $card }.
       *[neither] { $actor } uses { $card }.
    }
story-use-at =
    { $you ->
        [actor] You use { $card } on { $target }.
        [target] { $actor } uses { $card } on you.
       *[neither] { $actor } uses { $card } on { $target }.
    }
story-use-ability =
    { $you ->
        [actor] You use your ability.
       *[neither] { $actor } uses their ability.
    }
story-use-sid-ketchum =
    { $you ->
        [actor] You trade cards for life.
       *[neither] { $actor } trades cards for life.
    }
story-use-doc-holyday =
    { $you ->
        [actor] You trade cards for a shot at { $target }.
        [target] { $actor } trades cards for a shot at you.
       *[neither] { $actor } trades cards for a shot at { $target }.
    }
story-use-uncle-will =
    { $you ->
        [actor] You open a General Store.
       *[neither] { $actor } opens a General Store.
    }
# $character is a character's name.
story-copy =
    { $you ->
        [actor] You copy the ability of { $character }.
       *[neither] { $actor } copies the ability of { $character }.
    }
# $cause is a character or event from another package's set.
story-use-power =
    { $you ->
        [actor] You use the power of { $cause }.
       *[neither] { $actor } uses the power of { $cause }.
    }
story-use-power-at =
    { $you ->
        [actor] You use the power of { $cause } on { $target }.
        [target] { $actor } uses the power of { $cause } on you.
       *[neither] { $actor } uses the power of { $cause } on { $target }.
    }
# $actor is immune. $target played the card $cause.
story-immune =
    { $you ->
        [actor] It has no effect on you.
       *[neither] It has no effect on { $actor }.
    }
story-immune-card =
    { $you ->
        [actor] { $target } plays { $cause } on you, to no effect.
        [target] You play { $cause } on { $actor }, to no effect.
       *[neither] { $target } plays { $cause } on { $actor }, to no effect.
    }

## Answers

story-answer-duel =
    { $you ->
        [actor] You fire back with { $card }.
       *[neither] { $actor } fires back with { $card }.
    }
story-answer-indians =
    { $you ->
        [actor] You fend them off with { $card }.
       *[neither] { $actor } fends them off with { $card }.
    }
story-answer-as =
    { $you ->
        [actor] You play { $card } as a { $as } card.
       *[neither] { $actor } plays { $card } as a { $as } card.
    }
story-missed = The shot misses.

## Checks. Here $card is only a rank and suit.

story-check =
    { $you ->
        [actor] You turn up { $card }.
       *[neither] { $actor } turns up { $card }.
    }
story-check-barrel-match =
    { $you ->
        [actor] Your Barrel holds: { $card }.
       *[neither] { $actor }'s Barrel holds: { $card }.
    }
story-check-barrel-no-match =
    { $you ->
        [actor] Your Barrel is no help: { $card }.
       *[neither] { $actor }'s Barrel is no help: { $card }.
    }
story-check-jourdonnais-match =
    { $you ->
        [actor] You duck in time: { $card }.
       *[neither] { $actor } ducks in time: { $card }.
    }
story-check-jourdonnais-no-match =
    { $you ->
        [actor] You fail to duck: { $card }.
       *[neither] { $actor } fails to duck: { $card }.
    }
story-check-jail-match =
    { $you ->
        [actor] You turn up { $card } and break out of Jail.
       *[neither] { $actor } turns up { $card } and breaks out of Jail.
    }
story-check-jail-no-match =
    { $you ->
        [actor] You turn up { $card } and fail to break out of Jail.
       *[neither] { $actor } turns up { $card } and fails to break out of Jail.
    }
story-check-dynamite-match =
    { $you ->
        [actor] You turn up { $card }, and the Dynamite explodes!
       *[neither] { $actor } turns up { $card }, and the Dynamite explodes!
    }
story-check-dynamite-no-match =
    { $you ->
        [actor] You turn up { $card }: no explosion.
       *[neither] { $actor } turns up { $card }: no explosion.
    }
story-check-vendetta-match =
    { $you ->
        [actor] You turn up { $card } and take another turn.
       *[neither] { $actor } turns up { $card } and takes another turn.
    }
story-check-vendetta-no-match =
    { $you ->
        [actor] You turn up { $card }: no extra turn.
       *[neither] { $actor } turns up { $card }: no extra turn.
    }
story-move-dynamite =
    { $you ->
        [target] The Dynamite moves on to you.
       *[neither] The Dynamite moves on to { $target }.
    }
story-move =
    { $you ->
        [actor] You pass { $card } to { $target }.
        [target] { $actor } passes { $card } to you.
       *[neither] { $actor } passes { $card } to { $target }.
    }

## Life

story-hurt =
    { $you ->
        [actor] You lose { $count } life.
       *[neither] { $actor } loses { $count } life.
    }
story-hurt-shot =
    { $you ->
        [actor] You are hit and lose { $count } life.
       *[neither] { $actor } is hit and loses { $count } life.
    }
story-hurt-duel =
    { $you ->
        [actor] You lose the Duel and { $count } life.
       *[neither] { $actor } loses the Duel and { $count } life.
    }
story-hurt-indians =
    { $you ->
        [actor] You lose { $count } life to the raid.
       *[neither] { $actor } loses { $count } life to the raid.
    }
story-hurt-high-noon =
    { $you ->
        [actor] You lose { $count } life to High Noon.
       *[neither] { $actor } loses { $count } life to High Noon.
    }
story-hurt-russian-roulette =
    { $you ->
        [actor] You lose the Russian Roulette and { $count } life.
       *[neither] { $actor } loses the Russian Roulette and { $count } life.
    }
story-heal =
    { $you ->
        [actor] You regain { $count } life.
       *[neither] { $actor } regains { $count } life.
    }
story-eliminated =
    { $you ->
        [actor]
            { $role ->
                [sheriff] You are eliminated, and the town has no Sheriff.
                [deputy] You are eliminated, and were a Deputy.
                [outlaw] You are eliminated, and were an Outlaw.
                [one-of-two-renegades] You are eliminated, and were a Renegade.
               *[renegade] You are eliminated, and were the Renegade.
            }
       *[neither]
            { $role ->
                [sheriff] { $actor } is eliminated, and the town has no Sheriff.
                [deputy] { $actor } is eliminated, and was a Deputy.
                [outlaw] { $actor } is eliminated, and was an Outlaw.
                [one-of-two-renegades] { $actor } is eliminated, and was a Renegade.
               *[renegade] { $actor } is eliminated, and was the Renegade.
            }
    }

## Taking cards. $actor takes from $target.

story-take-table =
    { $you ->
        [actor] You take { $cards } from { $target }'s table.
        [target] { $actor } takes { $cards } from your table.
       *[neither] { $actor } takes { $cards } from { $target }'s table.
    }
story-take-hand =
    { $you ->
        [actor] You take { $cards } from { $target }'s hand.
        [target] { $actor } takes { $cards } from your hand.
       *[neither] { $actor } takes { $cards } from { $target }'s hand.
    }
story-take-hidden = { $actor } takes a card from { $target }'s hand.
story-take-self =
    { $you ->
        [actor] You pick up your own { $cards }.
       *[neither] { $actor } picks up their own { $cards }.
    }
story-panic-table =
    { $you ->
        [actor] You play Panic! and take { $cards } from { $target }'s table.
        [target] { $actor } plays Panic! and takes { $cards } from your table.
       *[neither] { $actor } plays Panic! and takes { $cards } from { $target }'s table.
    }
story-panic-hand =
    { $you ->
        [actor] You play Panic! and take { $cards } from { $target }'s hand.
        [target] { $actor } plays Panic! and takes { $cards } from your hand.
       *[neither] { $actor } plays Panic! and takes { $cards } from { $target }'s hand.
    }
story-panic-hidden = { $actor } plays Panic! and takes a card from { $target }'s hand.
story-panic-self =
    { $you ->
        [actor] You play Panic! and pick up your own { $cards }.
       *[neither] { $actor } plays Panic! and picks up their own { $cards }.
    }
story-inherit =
    { $you ->
        [actor] You inherit { $cards } from { $target }.
        [target] { $actor } inherits { $cards } from you.
       *[neither] { $actor } inherits { $cards } from { $target }.
    }
story-inherit-hidden =
    { $count ->
        [one] { $actor } inherits a card from { $target }'s hand.
       *[other] { $actor } inherits { $count } cards from { $target }'s hand.
    }

## Losing cards. $actor loses them; for Cat Balou, $target played it.

story-discard =
    { $you ->
        [actor] You discard { $cards }.
       *[neither] { $actor } discards { $cards }.
    }
story-discard-replaced =
    { $you ->
        [actor] You drop { $cards }.
       *[neither] { $actor } drops { $cards }.
    }
story-discard-eliminated =
    { $you ->
        [actor] You leave behind { $cards }.
       *[neither] { $actor } leaves behind { $cards }.
    }
story-discard-penalty =
    { $you ->
        [actor] For eliminating a Deputy, you lose { $cards }.
       *[neither] For eliminating a Deputy, { $actor } loses { $cards }.
    }
story-cat-balou-table =
    { $you ->
        [actor] { $target } plays Cat Balou, and you lose { $cards } from your table.
        [target] You play Cat Balou, and { $actor } loses { $cards } from the table.
       *[neither] { $target } plays Cat Balou, and { $actor } loses { $cards } from the table.
    }
story-cat-balou-hand =
    { $you ->
        [actor] { $target } plays Cat Balou, and you lose { $cards } from your hand.
        [target] You play Cat Balou, and { $actor } loses { $cards } from hand.
       *[neither] { $target } plays Cat Balou, and { $actor } loses { $cards } from hand.
    }
story-cat-balou-self =
    { $you ->
        [actor] You play Cat Balou to be rid of { $cards }.
       *[neither] { $actor } plays Cat Balou to be rid of { $cards }.
    }
# $cause is the card, character or event that takes them.
story-lose-table =
    { $you ->
        [actor] You lose { $cards } from your table to { $cause }.
       *[neither] { $actor } loses { $cards } from the table to { $cause }.
    }
story-lose-hand =
    { $you ->
        [actor] You lose { $cards } from your hand to { $cause }.
       *[neither] { $actor } loses { $cards } from hand to { $cause }.
    }
story-bury =
    { $you ->
        [actor] You put { $cards } face down on the deck.
       *[neither] { $actor } puts { $cards } face down on the deck.
    }
story-bury-hidden =
    { $count ->
        [one] { $actor } puts a card face down on the deck.
       *[other] { $actor } puts { $count } cards face down on the deck.
    }

## Event cards

# $cause is the event's name, and $help the sentence that says what it does.
story-event = New event: { $cause }. { $help }
# $word is a colour or a suit: word-red or the like.
story-call =
    { $you ->
        [actor] You call { $word }.
       *[neither] { $actor } calls { $word }.
    }
story-draw-peyote = Right: { $cards }.
story-discard-peyote = Wrong: { $cards }.
story-use-sniper =
    { $you ->
        [actor] You take a Sniper shot at { $target }.
        [target] { $actor } takes a Sniper shot at you.
       *[neither] { $actor } takes a Sniper shot at { $target }.
    }
story-use-ricochet =
    { $you ->
        [actor] You aim a Ricochet at { $target }'s { $cards }.
        [target] { $actor } aims a Ricochet at your { $cards }.
       *[neither] { $actor } aims a Ricochet at { $target }'s { $cards }.
    }
story-use-hard-liquor =
    { $you ->
        [actor] You drink Hard Liquor in place of drawing.
       *[neither] { $actor } drinks Hard Liquor in place of drawing.
    }
story-use-blood-brothers =
    { $you ->
        [actor] You give a life to { $target }.
        [target] { $actor } gives you a life.
       *[neither] { $actor } gives a life to { $target }.
    }
story-use-a-fistful-of-cards =
    { $you ->
        [actor]
            { $count ->
                [one] You face a shot for the card in your hand.
               *[other] You face { $count } shots, one for each card in your hand.
            }
       *[neither]
            { $count ->
                [one] { $actor } faces a shot for the card in hand.
               *[other] { $actor } faces { $count } shots, one for each card in hand.
            }
    }
# $actor is the name until now, and $character the new character.
story-switch =
    { $you ->
        [actor] You become { $character }, at { $count } life.
       *[neither] { $actor } becomes { $character }, at { $count } life.
    }
story-return =
    { $you ->
        [actor] You are back in the game, with { $count } life.
       *[neither] { $actor } is back in the game, with { $count } life.
    }
story-return-ghost =
    { $you ->
        [actor] You are back as a ghost, for one turn.
       *[neither] { $actor } is back as a ghost, for one turn.
    }
story-ghost-leaves =
    { $you ->
        [actor] Your time as a ghost is over.
       *[neither] The ghost of { $actor } leaves.
    }
`,"../../../src/bang/text/locales/en/web-table.ftl":`### The browser's game screen.

table-close = Close
table-log = The story so far
table-chat = Table talk
table-chat-button =
    { $unread ->
        [0] Chat
       *[other] Chat, { $unread } unread
    }
table-pace = Pace: { $pace }
table-pace-short =
    { $pace ->
        [slow] ½×
        [fast] 2×
       *[steady] 1×
    }
table-menu = Menu

## Cards and piles

table-card-label =
    { $suit ->
        [H] { $name }, { $rank } of hearts
        [D] { $name }, { $rank } of diamonds
        [C] { $name }, { $rank } of clubs
       *[S] { $name }, { $rank } of spades
    }
table-unplayable = { $card }, cannot be played now
table-your-hand = Your hand
table-hand-empty = You hold no cards.
table-hand-out = You are out of the game.
table-deck =
    { $count ->
        [one] Deck, 1 card
       *[other] Deck, { $count } cards
    }
table-discards = Discards
table-discard-pile = Discard pile
table-discard-button =
    { $count ->
        [0] Discard pile, empty
       *[other] Discard pile, { $card } on top
    }
table-discard-count =
    { $count ->
        [0] Nothing has been discarded yet.
        [one] One card.
       *[other] { $count } cards, from the top down.
    }
table-on-offer = On offer
table-counts-as = { $card }, counts as { $suit }
table-suit-H = hearts
table-suit-D = diamonds
table-suit-C = clubs
table-suit-S = spades
table-your-table = Your table
table-waiting = Not this turn
table-waiting-help = Just laid: it works once this turn is over.
table-waiting-list = Just laid, and waiting: { $cards }

## Events

table-events = Events
table-event-now = This round
table-event-last = Until the game ends
table-event-next = Next
table-event-coming = First event to come: { $name }
table-event-pile =
    { $count ->
        [one] Next, and the last
       *[other] Next, of { $count } to come
    }
table-named-suit = Named: { $suit }
table-duty = Must play: { $card }
table-duty-short = Must play
table-extra-turn = Extra turn

## Seats. The short messages have to fit on a portrait or a small tab.

table-seats = The table
table-you = You
table-life = { $life } of { $most } life
table-out = Eliminated
table-hand-size = { $count } in hand
table-range = Range { $range }
table-colt = Armed with the Colt
table-colt-help = The gun that everyone has until they lay a weapon. Its BANG! cards reach distance 1.
table-distance = Distance { $distance }
table-in-play = On the table
table-in-play-list = On the table: { $cards }
table-has-turn = Has the turn
table-flag-turn = Turn
table-away = Not connected
table-away-short = Away
table-bot = A bot is covering
table-bot-short = Bot
table-cover-seat = Let a bot cover this seat
table-suspect = Your hunch
table-suspect-private = Only you see it
table-suspected = You suspect: { $role }
table-ghost = Ghost
table-ghost-help = A ghost, for this turn only
table-muted = This ability is switched off for now.
table-muted-short = Ability switched off
table-off = These cards are switched off for now.
table-off-short = Table cards switched off
table-copying = Copying { $name }
table-spare = Spare character: { $name }
table-hunts = Wins by being the one to eliminate the { $role }.
table-outlasts = Wins as the last one standing.
table-hunt-quarry = Your target
table-hunt-hunter = Hunts you

## Your role. These goals have two short lines on a phone.

table-cover = Hide my role
table-uncover = Show my role
table-goal-sheriff = Stop Outlaws and the Renegade
table-goal-sheriff-of-eight = Stop all Outlaws and Renegades
table-goal-deputy-of-three = Hunt down the Renegade
table-goal-renegade-of-three = Hunt down the Outlaw
table-goal-outlaw-of-three = Hunt down the Deputy
table-goal-last-standing = Be the last one standing
table-goal-deputy = Keep the Sheriff alive
table-goal-outlaw = Eliminate the Sheriff
table-goal-renegade = Be the last one standing

## The prompt

table-your-turn = Your turn
table-step-target = Choose a target
table-step-steal = Choose a seat to steal from
table-step-seat = Tap a lit seat
table-use-laid = Use a table card
table-use-ability = Use your ability
table-use-event = Use { $name }
table-gift = A card for { $name }
table-step-loot = Choose the card
table-refusal = { $reason }.
table-put-back = Put the card back
table-loot = { $name }'s cards
table-loot-own = Your own cards
table-loot-hand =
    { $count ->
        [one] The card in hand
       *[other] 1 of { $count } in hand
    }
table-seconds =
    { $seconds ->
        [one] 1 second left
       *[other] { $seconds } seconds left
    }
table-covered = A bot has your seat
table-watching = You are watching.
table-back = I'm back
table-skip = Skip to the end
table-sure = Are you sure?
table-go-back = Go back

## Words that pop up over a seat

table-pop-hurt = -{ $amount } life
table-pop-heal = +{ $amount } life
table-pop-missed = Missed!
table-pop-skip = Stays in Jail
table-pop-eliminated = Eliminated
table-pop-immune = No effect
table-pop-return = Back from the dead
table-pop-call =
    { $word ->
        [red] Red!
        [black] Black!
        [hearts] Hearts!
        [diamonds] Diamonds!
        [clubs] Clubs!
       *[spades] Spades!
    }

## The ending

table-ending-title =
    { $side ->
        [law] The law wins
        [outlaws] The Outlaws win
        [outlaw] The Outlaw wins
        [deputy] The Deputy wins
       *[renegade] The Renegade wins
    }
table-ending-line =
    { $you ->
        [yes] { $role } (you)
       *[no] { $role }
    }{ $alive ->
        [no] , eliminated
       *[yes] { "" }
    }
table-winner = Winner
table-again = Play again
table-next-open = A new table is open for this company.
table-next-follow = Go to the new table
table-see-table = See the table
table-results = Results
`,"../../../src/bang/text/locales/en/web.ftl":`### The browser's pages around the game: the first page, the lobby, chat and the table's menu.

title = BANG!
title-asked = Your move · BANG!
to-first-page = Back to the first page
your-name = Your name
just-now = just now

## The first page

home-tagline = Hidden roles · Loaded guns
home-play-now = Play now
home-play-now-note = against bots
home-friends = Play with friends
home-friends-note = by link, with no accounts
home-friends-help = You get a link to send round. Bots take any seats that are left.
home-open-table = Open a table
home-notice = This project is unofficial and non-commercial. BANG! is a trademark of daVinci Editrice. None of the publisher's art, logo or card wording is used.
home-credits = The pictures were made for this project. The type is Rye, by Sorkin Type, and Bitter, by the Bitter Project Authors, both under the SIL Open Font License.
home-licences = Licences

resume = Your unfinished games
resume-lobby = Not started yet
resume-people = { $names }
resume-asked = Your move
resume-hide = Take this game off the list: { $title }
resume-more = Older games

how = How to play
how-roles = Everyone is dealt a role, and only the Sheriff's is shown. Work out who is on your side from who shoots whom.
how-step-turn = Take your turn
how-step-turn-text = Draw 2 cards and play as many as you like. At the end, keep no more cards than you have life.
how-step-shoot = Shoot
how-step-shoot-text = One BANG! a turn, at anyone in range. Your Colt reaches your neighbours; better guns reach further.
how-step-survive = Stay alive
how-step-survive-text = A Missed! stops a shot, and a Beer gives back 1 life. Lose your last, and you are out with your role shown.
how-rest = That is enough to start. At the table, every card explains itself.

## Options

options = Options
option-seats = Seats
option-bots = Bots
option-sets = Expansions
option-set-dodge-city = 40 more cards and 15 characters. Green cards wait a turn on your table.
option-set-bullet = Three more characters, and two more events for High Noon.
option-set-high-noon = Each round, an event bends the rules for everyone.
option-set-fistful = Wilder events, with wagers and trick shots. Mixes with High Noon.
option-outside-set = From another package. Kinds of card: { $cards }, characters: { $characters }, events: { $events }.
option-pace = Pace of the bots
option-clock = Clock
option-role = Your role
option-character = Your character
option-dealt = Any
option-practice-hint = For practice against bots. With friends, both are dealt at random.
bot-random = Random
bot-easy = Easy
bot-normal = Normal
bot-hard = Hard
pace-slow = Slow
pace-steady = Normal
pace-fast = Fast
clock-automatic = Auto
clock-off = Off
clock-seconds = { $seconds } s
clock-automatic-hint = Off against bots, and on once a friend sits down.
clock-on-hint = After { $seconds } seconds over one decision, a bot plays for that person until they are back.
clock-off-hint = Everyone may take as long as they like.
summary-seats = { $count } seats
summary-sets = { $count } expansions
summary-bots = { $level } bots
summary-clock = { $seconds } s clock

## The lobby

lobby-title = { $host }'s table
lobby-title-unnamed = An open table
lobby-join = Pull up a chair
lobby-join-help = You are invited to a game of BANG! All you need is a name.
lobby-sit = Sit down
lobby-full = Every seat is taken
lobby-full-help = Stay on this page to watch the game. If a seat comes free, you can take it.
lobby-seats = At the table
lobby-count =
    { $watchers ->
        [0] { $people } of { $seats }
       *[other] { $people } of { $seats } · { $watchers } watching
    }
lobby-leave = Give up my seat
lobby-start =
    { $bots ->
        [0] Start the game
        [one] Start with 1 bot
       *[other] Start with { $bots } bots
    }
lobby-waiting = You have a seat. Waiting for { $host } to start.
lobby-waiting-unnamed = You have a seat. Waiting for the host to start.
seat-you = You
seat-host = Host
seat-away = Away
seat-open = Open seat
seat-open-note = for a friend or a bot
seat-remove = Remove { $name }

## Links

invite = Invite your friends
invite-link = Invitation link
invite-help = Send them the link, or let them scan this. They type a name and sit down.
invite-watchers = Invite someone to watch
invite-watchers-help = Anyone with the link can watch. They see no hands and no hidden roles.
watchers = { $count } watching
share = Share
share-qr = The link as a QR code
share-copy = Copy link
share-copied = Copied
share-copy-by-hand = This browser will not copy for you. The link is selected: copy it by hand.
share-local-only = This link works only on this computer.
# The command follows.
share-local-only-help = To let other devices on your network in, stop the program and start it again like this. Your table will still be here.

## Chat

chat = Table talk
chat-empty = Nobody has said a word yet.
chat-message = Message
chat-placeholder = Say something
chat-send = Send
chat-watching = Only people with a seat can talk.

## The table's menu

menu-seat-kept = Your seat is kept, and the game is listed there.
cover = Have a bot cover for someone
cover-help = The bot plays their seat until they come back.
cover-person = Cover for { $name }
cover-absent = Cover for { $name }, who is away
cover-done = A bot is covering for { $name }

transfer = Move my seat to another device
transfer-help = Carry on from a phone or another browser. This one then loses the seat.
transfer-ask = Show a code
transfer-link = Link that moves your seat
transfer-scan = Scan this with the other device, or open the link there.
transfer-type = Or open this table there, choose “Move a seat to this device”, and type:
transfer-expiry =
    { $minutes ->
        [one] It works once, within a minute. Whoever uses it gets your seat.
       *[other] It works once, within { $minutes } minutes. Whoever uses it gets your seat.
    }
claim = Move a seat to this device
claim-code = Code
claim-take = Take the seat
claim-help = Get the code on the device that has the seat, under “Move my seat to another device”.
claim-seated = You already have a seat here
claim-seated-help = A browser holds one seat at a table. If you take the one in this link, you lose the one that you have.
claim-keep = Keep my seat
claim-swap = Take the seat in the link

## When something is wrong

finding-table = Finding your table…
link-lost = Connection lost.
link-lost-help = Trying again…
gone-table = No such table
gone-table-help = Nothing here but tumbleweed. Check that you have the whole link, or ask for a new one.
gone-seat = You no longer have this seat
gone-seat-moved = It was moved to another device, and the game goes on there.
gone-seat-removed = The host removed it, or it was moved to another device.
gone-seat-watch = Look in on the table
stopped = This table has stopped
stopped-help = The server met a fault in this game. The game is kept, and will be tried again when the server restarts.
stopped-retry = Try again
missing-set = A set is missing
refused = The server turned this page away
crashed = This page tripped up
crashed-help = Your game is safe on the server.
crashed-retry = Back to the table
storage-refused = This browser will not save your seat. Keep the page open until the game ends.

## Refusals, by the server's code. Any other is shown in the server's own words.

error-offline = The server cannot be reached. Try again in a moment.
error-stale = The game had already moved on.
error-too-fast = Easy, partner. Try again in a moment.
error-table-full = Every seat is taken, but you can watch.
error-started = The game has already started.
error-bad-code = That code is wrong, used or too old. Ask for a new one.
error-storage = The server could not save that; its disk may be full. Nothing is lost. Try again.
`}),yp=new vf(`en`,{useIsolating:!1});for(let e of Object.values(vp))yp.addResource(new gp(e));var bp=/[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc]/,xp=new Map;function Sp(e){return yp.hasMessage(e)||xp.has(e)}function X(e,t={}){let n=yp.getMessage(e)?.value;if(!n){let t=xp.get(e);return t===void 0?(console.error(`No such message: ${e}`),e):t}let r=Object.fromEntries(Object.entries(t).map(([e,t])=>[e,Ep(t)])),i=[],a=yp.formatPattern(n,r,i);for(let t of i)console.error(`${e}: ${t.message}`);return a}function Cp(e){return typeof e==`string`?e:X(e.id,e.args)}function wp(e){let t=e.length?String(Ep(e[0])):``;for(let n=1;n<e.length;n++)t=X(n===e.length-1?`list-last`:`list-next`,{list:t,item:e[n]});return t}function Tp(e){let t=Math.floor((Date.now()/1e3-e)/60);if(t<1)return X(`just-now`);let n=new Intl.RelativeTimeFormat(yp.locales,{numeric:`auto`});if(t<60)return n.format(-t,`minute`);let r=Math.floor(t/60);return r<24?n.format(-r,`hour`):n.format(-Math.floor(r/24),`day`)}function Ep(e){return typeof e==`number`?e:typeof e==`string`?bp.test(e)?`⁨${e}⁩`:e:Array.isArray(e)?wp(e):Cp(e)}var em=1e4,tm=class extends Error{code;constructor(e){super(e.message),this.code=e.error}};function nm(e,...t){return e instanceof tm&&t.includes(e.code)}function rm(e){if(!(e instanceof tm))throw e;return Sp(`error-${e.code}`)?X(`error-${e.code}`):e.message}async function im(e,t,n=null,r){let i={},a,o;n&&(i.Authorization=`Bearer ${n}`),r&&(i[`Content-Type`]=`application/json`);try{a=await fetch(`/api/${t}`,{method:e,headers:i,body:r&&JSON.stringify(r),signal:AbortSignal.timeout(em)}),o=await a.json()}catch(e){throw new tm({error:`offline`,message:String(e)})}if(!a.ok)throw new tm(o);return o}var am=null;function om(){return am??=im(`GET`,`info`).then(e=>(function(e){for(let[t,n]of Object.entries(e))xp.set(t,n)}(e.messages),e),e=>{throw am=null,e})}function sm(e){return im(`POST`,`tables`,null,e)}function cm(e,t){let n=`tables/${encodeURIComponent(e)}`,r=(e,r)=>im(`POST`,`${n}/${e}`,t,r);return{summary:()=>im(`GET`,`${n}/summary`,t),setOptions:e=>im(`PATCH`,n,t,e),join:e=>r(`seats`,e),remove:e=>im(`DELETE`,`${n}/seats/${e}`,t),start:()=>r(`start`),play:e=>r(`moves`,e),say:e=>r(`chat`,e),mark:e=>r(`marks`,e),cover:e=>r(`cover`,e),comeBack:()=>r(`return`),skip:()=>r(`skip`),transfer:()=>r(`transfer`),claim:e=>r(`claim`,e),again:()=>r(`again`)}}var lm=A(null);function um(){return z(lm)||om().then(e=>j(lm,e),()=>{}),z(lm)}var dm=`bang:`,fm=new Map;function pm(e){try{return fm.get(e)??localStorage.getItem(dm+e)}catch{return null}}function mm(e,t){try{return localStorage.setItem(dm+e,t),fm.delete(e),!0}catch{return fm.set(e,t),!1}}function hm(e){fm.delete(e);try{localStorage.removeItem(dm+e)}catch{}}function gm(e){let t=new Set([...fm.keys()].map(e=>dm+e));try{for(let e of Object.keys(localStorage))t.add(e)}catch{}let n=dm+e;return[...t].filter(e=>e.startsWith(n)).map(e=>e.slice(n.length))}var _m=5e3,vm=wr([]);function ym(e){vm.includes(e)||(vm.push(e),setTimeout(()=>vm.shift(),_m))}function bm(e){return pm(`token:${e}`)}function xm({table:e,token:t}){mm(`token:${e}`,t)||ym(X(`storage-refused`)),Sm(e)}function Sm(e){mm(`visit:${e}`,String(Date.now()))}function Cm(e){hm(`visit:${e}`)}function wm(e){hm(`token:${e}`),Cm(e)}var Tm=wr({table:Em(),visit:0});function Em(){return/^\/t\/([^/]+)/.exec(location.pathname)?.[1]??null}function eh(){Tm.table=Em(),Tm.visit++}function th(e){e!==location.pathname&&history.pushState(null,``,e),eh(),scrollTo(0,0)}function nh(e){xm(e),th(`/t/${e.table}`)}function rh(e){e.ctrlKey||e.metaKey||e.shiftKey||e.altKey||(e.preventDefault(),th(e.currentTarget.pathname))}addEventListener(`popstate`,eh);var ih=H(`<form class="field"><label class="caption"> </label> <div class="field-row"><input required="" pattern=".*\\S.*" autocomplete="nickname" enterkeyhint="go" dir="auto" spellcheck="false"/> <button class="button primary"> </button></div></form>`);function ah(e,t){let n=cl();D(t,!0);let r=A(wr(pm(`name`)??``));var i=ih(),a=M(i),o=P(a,!0),s=F(a,2),c=M(s);Eu(c),oo(c,!0);var l=P(F(c,2),!0);E(s),E(i),I((e,r)=>{Y(a,`for`,n),W(o,e),Y(c,`id`,n),Y(c,`maxlength`,r),c.dir=c.dir,W(l,t.action)},[()=>X(`your-name`),()=>um()?.name_limit]),Cc(`submit`,i,function(e){e.preventDefault(),mm(`name`,z(r).trim()),t.onname(z(r).trim())}),id(c,()=>z(r),e=>j(r,e)),U(e,i),O()}var oh=[{name:`slow`,delay:2},{name:`steady`,delay:1},{name:`fast`,delay:.5}],sh=[30,60,120];function ch(e){return Sp(`bot-${e}`)?X(`bot-${e}`):e}function lh(e){return Sp(`set-${e}`)?X(`set-${e}`):e}function uh(e,t){return e.filter(({set:e})=>t.includes(e)).map(({name:e})=>e)}function dh({players:e,sets:t=[],bot:n,clock:r}){let i=[];return e&&i.push(X(`summary-seats`,{count:e})),t.length>2?i.push(X(`summary-sets`,{count:t.length-1})):i.push(...t.slice(1).map(lh)),n&&i.push(X(`summary-bots`,{level:ch(n)})),r&&i.push(X(`summary-clock`,{seconds:r})),i}var fh=H(`<details class="svelte-xr0o0b"><summary class="svelte-xr0o0b"><b> </b> <span class="summary svelte-xr0o0b"> </span> <span class="arrow svelte-xr0o0b"></span></summary> <div class="stack inside svelte-xr0o0b"><!></div></details>`);function ph(e,t){D(t,!0);let n=hd(t,`summary`,19,()=>[]);var r=fh(),i=M(r),a=M(i),o=P(a,!0),s=P(F(a,2),!0);Ce(2),E(i);var c=F(i,2);fu(M(c),()=>t.children),E(c),E(r),I(e=>{W(o,t.title),W(s,e)},[()=>n().join(` · `)]),U(e,r),O()}var mh=H(`<label><input type="radio"/> </label>`),hh=H(`<p class="hint"> </p>`),gh=H(`<fieldset class="field"><legend class="caption"> </legend> <div class="segments"></div> <!></fieldset>`);function _h(e,t){let n=cl();D(t,!0);let r=k(()=>t.value);async function i(e){j(r,e),await t.onchange(e)===!1&&j(r,t.value)}var a=gh(),o=M(a),s=P(o,!0),c=F(o,2);q(c,21,()=>t.choices,e=>e.value,(e,t)=>{var a=mh(),o=M(a);Eu(o);var s=F(o);E(a),I(()=>{Y(o,`name`,n),ed(o,z(t).value===z(r)),W(s,` ${z(t).label??``}`)}),B(`change`,o,()=>i(z(t).value)),U(e,a)}),E(c);var l=F(c,2),u=e=>{var r=hh(),i=P(r,!0);I(()=>{Y(r,`id`,`${n}-hint`),W(i,t.hint)}),U(e,r)};G(l,e=>{t.hint&&e(u)}),E(a),I(()=>{Y(a,`aria-describedby`,t.hint&&`${n}-hint`),W(s,t.legend)}),U(e,a),O()}V([`change`]);var vh=H(`<label class="svelte-1esdlct"><input type="checkbox" class="svelte-1esdlct"/> <i class="svelte-1esdlct"></i> <span class="svelte-1esdlct"><b class="svelte-1esdlct"> </b> </span></label>`),yh=H(`<fieldset class="field"><legend class="caption"> </legend> <div class="svelte-1esdlct"></div></fieldset>`);function bh(e,t){D(t,!0);let n=k(()=>t.info.sets),r=k(()=>m(z(n))),i=k(()=>z(r)[0]),a=k(()=>z(r).slice(1)),o=k(()=>t.chosen);async function s(e){j(o,[z(i),...z(a).filter(t=>z(o).includes(t)!==(t===e))]),await t.onchange(z(o))===!1&&j(o,t.chosen)}function c(e){if(Sp(`option-set-${e}`))return X(`option-set-${e}`);let n=t=>t.filter(t=>t.set===e).length,{cards:r,characters:i,events:a}=t.info;return X(`option-outside-set`,{cards:n(r),characters:n(i),events:n(a)})}var l=yh(),u=M(l),d=P(u,!0),f=F(u,2);q(f,20,()=>z(a),e=>e,(e,t)=>{var n=vh(),r=M(n);Eu(r);var i=F(r,4),a=M(i),l=P(a,!0),u=F(a,1,!0);E(i),E(n),I((e,t,n)=>{ed(r,e),W(l,t),W(u,n)},[()=>z(o).includes(t),()=>lh(t),()=>c(t)]),B(`change`,r,()=>s(t)),U(e,n)}),E(f),E(l),I(e=>W(d,e),[()=>X(`option-sets`)]),U(e,l),O()}V([`change`]);var xh=H(`<!> <!>`,1);function Sh(e,t){D(t,!0);let n=hd(t,`automatic`,3,!1),r=oh.map(({name:e,delay:t})=>({value:t,label:X(`pace-${e}`)})),i=k(()=>[...n()?[{value:void 0,label:X(`clock-automatic`)}]:[],{value:null,label:X(`clock-off`)},...sh.map(e=>({value:e,label:X(`clock-seconds`,{seconds:e})}))]),a=k(()=>t.options.clock===void 0?X(`clock-automatic-hint`):t.options.clock?X(`clock-on-hint`,{seconds:t.options.clock}):X(`clock-off-hint`));var o=xh(),s=N(o);{let e=k(()=>X(`option-pace`));_h(s,{get legend(){return z(e)},get choices(){return r},get value(){return t.options.bot_delay},onchange:e=>t.onchange({bot_delay:e})})}var c=F(s,2);{let e=k(()=>X(`option-clock`));_h(c,{get legend(){return z(e)},get choices(){return z(i)},get value(){return t.options.clock},onchange:e=>t.onchange({clock:e}),get hint(){return z(a)}})}U(e,o),O()}var Ch=H(`<!> <!> <!> <!>`,1);function wh(e,t){D(t,!0);var n=Ch(),r=N(n);{let e=k(()=>X(`option-seats`)),n=k(()=>Object.keys(t.info.roles).map(e=>({value:Number(e),label:e})));_h(r,{get legend(){return z(e)},get choices(){return z(n)},get value(){return t.options.players},onchange:e=>t.onchange({players:e})})}var i=F(r,2);{let e=k(()=>X(`option-bots`)),n=k(()=>t.info.bots.map(e=>({value:e,label:ch(e)})));_h(i,{get legend(){return z(e)},get choices(){return z(n)},get value(){return t.options.bot},onchange:e=>t.onchange({bot:e})})}var a=F(i,2);{let e=k(()=>t.options.sets??[]);bh(a,{get info(){return t.info},get chosen(){return z(e)},onchange:e=>t.onchange({sets:e})})}Sh(F(a,2),{get options(){return t.options},get onchange(){return t.onchange},get automatic(){return t.automatic}}),U(e,n),O()}var Th={close:`M6 6l12 12M18 6L6 18`,menu:`M4 6h16M4 12h16M4 18h16`,log:`M6 3h13v18H6zM10 8h5M10 12h5M10 16h3`,chat:`M4 5h16v11h-9l-4 4v-4H4z`,hand:`M10 4l10 2-3 15-10-2zM6.5 6L3 7l2.5 11`,distance:`M2 12h20M7 7l-5 5 5 5M17 7l5 5-5 5`,sight:`M12 5a7 7 0 100 14 7 7 0 000-14zM12 1v7M12 16v7M1 12h7M16 12h7`,eye:`M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 100 4 2 2 0 000-4z`,covered:`M2 9c5 8 15 8 20 0M12 15v4M6 13.5L4 17M18 13.5l2 3.5`,clock:`M12 5a8 8 0 100 16 8 8 0 000-16zM12 9v4l3 2M10 2h4`,away:`M9 3v5M15 3v5M6 8h12v4a6 6 0 01-12 0zM12 18v4M3 3l18 18`,bot:`M5 8h14v12H5zM12 8V3M9 13v2M15 13v2M2 13v3M22 13v3`,pace:`M6 6l6 6-6 6M13 6l6 6-6 6`,wait:`M6 3h12M6 21h12M8 3v4l8 10v4M16 3v4L8 17v4`,off:`M12 3a9 9 0 100 18 9 9 0 000-18zM6 6l12 12`,check:`M4 13l5 5L20 6`,star:`M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z`},Eh=ol(`<svg viewBox="0 0 24 24" aria-hidden="true" class="svelte-123hemx"><path></path></svg>`);function Z(e,t){var n=Eh(),r=P(n);I(()=>Y(r,`d`,Th[t.name])),U(e,n)}var eg=H(`<dialog><div class="panel svelte-1v9wgu6"><header class="svelte-1v9wgu6"><h2 class="svelte-1v9wgu6"> </h2> <button class="button icon quiet svelte-1v9wgu6"><!></button></header> <div class="body svelte-1v9wgu6"><!></div></div></dialog>`);function tg(e,t){let n=cl();D(t,!0);let r=hd(t,`wide`,3,!1),i,a=document.activeElement;gd(()=>(i.showModal(),()=>{a instanceof HTMLElement&&queueMicrotask(()=>a.focus())}));var o=eg(),s=M(o),c=M(s),l=M(c),u=P(l,!0),d=F(l,2);Z(M(d),{name:`close`}),E(d),E(c);var f=F(c,2);fu(M(f),()=>t.children),E(f),E(s),E(o),fd(o,e=>i=e,()=>i),I(e=>{J(o,1,K({wide:r()}),`svelte-1v9wgu6`),Y(o,`aria-labelledby`,n),Y(l,`id`,n),W(u,t.title),Y(d,`aria-label`,e)},[()=>X(`table-close`)]),Cc(`close`,o,()=>t.onclose()),B(`click`,o,e=>e.target===i&&i.close()),B(`click`,d,()=>i.close()),U(e,o),O()}V([`click`]);var ng=Object.assign({"../art/back.svg":`/assets/back-BoCIgQXj.svg`,"../art/cards/bang.svg":`/assets/bang-C3pkYHg9.svg`,"../art/cards/barrel.svg":`/assets/barrel-D78TbKuC.svg`,"../art/cards/beer.svg":`/assets/beer-7p51BeEl.svg`,"../art/cards/bible.svg":`/assets/bible-h5g_06vA.svg`,"../art/cards/binocular.svg":`/assets/binocular-D8Rj8sE7.svg`,"../art/cards/brawl.svg":`/assets/brawl-BPRcNrsI.svg`,"../art/cards/buffalo-rifle.svg":`/assets/buffalo-rifle-BPEFeY1r.svg`,"../art/cards/can-can.svg":`/assets/can-can-DTB0FFQY.svg`,"../art/cards/canteen.svg":`/assets/canteen-VW7OGgjj.svg`,"../art/cards/cat-balou.svg":`/assets/cat-balou-DsmuRpN7.svg`,"../art/cards/colt.svg":`/assets/colt-BuZDXDkp.svg`,"../art/cards/conestoga.svg":`/assets/conestoga-C2L2uAyO.svg`,"../art/cards/derringer.svg":`/assets/derringer-wDm6Qzqz.svg`,"../art/cards/dodge.svg":`/assets/dodge-78dYdXxl.svg`,"../art/cards/duel.svg":`/assets/duel-D_uEFrmd.svg`,"../art/cards/dynamite.svg":`/assets/dynamite-BiSZ9e9i.svg`,"../art/cards/gatling.svg":`/assets/gatling-qeTX42Wc.svg`,"../art/cards/general-store.svg":`/assets/general-store-BsMOwBxV.svg`,"../art/cards/hideout.svg":`/assets/hideout-B87tTMe2.svg`,"../art/cards/howitzer.svg":`/assets/howitzer-iy26w9Mm.svg`,"../art/cards/indians.svg":`/assets/indians-ByT2OB0R.svg`,"../art/cards/iron-plate.svg":`/assets/iron-plate-Bcihdjad.svg`,"../art/cards/jail.svg":`/assets/jail-CCwGk51Z.svg`,"../art/cards/knife.svg":`/assets/knife-yENsCrI7.svg`,"../art/cards/missed.svg":`/assets/missed-yKqh6X3g.svg`,"../art/cards/mustang.svg":`/assets/mustang-BjoZmYFt.svg`,"../art/cards/panic.svg":`/assets/panic-CG7-1FSr.svg`,"../art/cards/pepperbox.svg":`/assets/pepperbox-DEK4BmYQ.svg`,"../art/cards/pony-express.svg":`/assets/pony-express-DGVI27ie.svg`,"../art/cards/punch.svg":`/assets/punch-vPgLFjwD.svg`,"../art/cards/rag-time.svg":`/assets/rag-time-0JUKWTv7.svg`,"../art/cards/remington.svg":`/assets/remington-5ApTFhy2.svg`,"../art/cards/rev-carabine.svg":`/assets/rev-carabine-ONCHoJWo.svg`,"../art/cards/saloon.svg":`/assets/saloon-BQONl4q2.svg`,"../art/cards/schofield.svg":`/assets/schofield-D8PlXiSY.svg`,"../art/cards/scope.svg":`/assets/scope-CkFoalP7.svg`,"../art/cards/sombrero.svg":`/assets/sombrero-Bw5uEucK.svg`,"../art/cards/springfield.svg":`/assets/springfield-D9SkD7jc.svg`,"../art/cards/stagecoach.svg":`/assets/stagecoach-BnB4qglg.svg`,"../art/cards/ten-gallon-hat.svg":`/assets/ten-gallon-hat-j2b3Hsnv.svg`,"../art/cards/tequila.svg":`/assets/tequila-Bp9b4jxd.svg`,"../art/cards/unknown.svg":`/assets/unknown-D319do9Y.svg`,"../art/cards/volcanic.svg":`/assets/volcanic-Btki2v4E.svg`,"../art/cards/wells-fargo.svg":`/assets/wells-fargo-ewLVUTjj.svg`,"../art/cards/whisky.svg":`/assets/whisky-Cy8ymoOw.svg`,"../art/cards/winchester.svg":`/assets/winchester-BJm2bWyF.svg`,"../art/characters/apache-kid.svg":`/assets/apache-kid-hBJUHRii.svg`,"../art/characters/bart-cassidy.svg":`/assets/bart-cassidy-DoE4Pcg_.svg`,"../art/characters/belle-star.svg":`/assets/belle-star-D8njrY0y.svg`,"../art/characters/bill-noface.svg":`/assets/bill-noface-DLjA8kDd.svg`,"../art/characters/black-jack.svg":`/assets/black-jack-C1ez7dbC.svg`,"../art/characters/calamity-janet.svg":`/assets/calamity-janet-BtpVvclb.svg`,"../art/characters/chuck-wengam.svg":`/assets/chuck-wengam-DyQSxZnv.svg`,"../art/characters/claus-the-saint.svg":`/assets/claus-the-saint-B9wOI6al.svg`,"../art/characters/doc-holyday.svg":`/assets/doc-holyday-BBIM2OEB.svg`,"../art/characters/el-gringo.svg":`/assets/el-gringo-BnzxTa-j.svg`,"../art/characters/elena-fuente.svg":`/assets/elena-fuente-DQ_BYdTM.svg`,"../art/characters/greg-digger.svg":`/assets/greg-digger-KNbT1_eN.svg`,"../art/characters/herb-hunter.svg":`/assets/herb-hunter-OvhcIKbb.svg`,"../art/characters/jesse-jones.svg":`/assets/jesse-jones-DzxDNEB-.svg`,"../art/characters/johnny-kisch.svg":`/assets/johnny-kisch-PW1eRxA1.svg`,"../art/characters/jose-delgado.svg":`/assets/jose-delgado-CU65Nf1l.svg`,"../art/characters/jourdonnais.svg":`/assets/jourdonnais-DYE3ruKF.svg`,"../art/characters/kit-carlson.svg":`/assets/kit-carlson-DD1-u9UW.svg`,"../art/characters/lucky-duke.svg":`/assets/lucky-duke-DXD8Wxyp.svg`,"../art/characters/molly-stark.svg":`/assets/molly-stark-moXrbi50.svg`,"../art/characters/none.svg":`/assets/none-PWppCsDb.svg`,"../art/characters/pat-brennan.svg":`/assets/pat-brennan-BS5k2Dyh.svg`,"../art/characters/paul-regret.svg":`/assets/paul-regret-C4phyCZq.svg`,"../art/characters/pedro-ramirez.svg":`/assets/pedro-ramirez-CKtcGLRz.svg`,"../art/characters/pixie-pete.svg":`/assets/pixie-pete--XCLmzhD.svg`,"../art/characters/rose-doolan.svg":`/assets/rose-doolan-IkKa_bLn.svg`,"../art/characters/sean-mallory.svg":`/assets/sean-mallory-CFFTXRXh.svg`,"../art/characters/sid-ketchum.svg":`/assets/sid-ketchum-BreO1rVQ.svg`,"../art/characters/slab-the-killer.svg":`/assets/slab-the-killer-DIdryRdj.svg`,"../art/characters/suzy-lafayette.svg":`/assets/suzy-lafayette-G2TcyUK1.svg`,"../art/characters/tequila-joe.svg":`/assets/tequila-joe-oaQynysE.svg`,"../art/characters/uncle-will.svg":`/assets/uncle-will-D6OB06VB.svg`,"../art/characters/vera-custer.svg":`/assets/vera-custer-mLsmgyKZ.svg`,"../art/characters/vulture-sam.svg":`/assets/vulture-sam-CJAYKn4s.svg`,"../art/characters/willy-the-kid.svg":`/assets/willy-the-kid-DEfQrreO.svg`,"../art/events/a-fistful-of-cards.svg":`/assets/a-fistful-of-cards-C_9_Eu34.svg`,"../art/events/abandoned-mine.svg":`/assets/abandoned-mine-DUIbFKAd.svg`,"../art/events/ambush.svg":`/assets/ambush-CDRgl1ct.svg`,"../art/events/blessing.svg":`/assets/blessing-CDVbV85V.svg`,"../art/events/blood-brothers.svg":`/assets/blood-brothers-D0-LA5iC.svg`,"../art/events/curse.svg":`/assets/curse-uPD3zw11.svg`,"../art/events/dead-man.svg":`/assets/dead-man-C36bls_V.svg`,"../art/events/ghost-town.svg":`/assets/ghost-town-CwWWGBgC.svg`,"../art/events/gold-rush.svg":`/assets/gold-rush-4DL_wlzp.svg`,"../art/events/handcuffs.svg":`/assets/handcuffs-7dzmc9HJ.svg`,"../art/events/hangover.svg":`/assets/hangover-Dvillc6v.svg`,"../art/events/hard-liquor.svg":`/assets/hard-liquor-CTtfwJLH.svg`,"../art/events/high-noon.svg":`/assets/high-noon-O42eAoJT.svg`,"../art/events/lasso.svg":`/assets/lasso-B4BSAlOJ.svg`,"../art/events/law-of-the-west.svg":`/assets/law-of-the-west-Gvk_GoLS.svg`,"../art/events/new-identity.svg":`/assets/new-identity-CiiZe0IB.svg`,"../art/events/peyote.svg":`/assets/peyote-CAmdIUkX.svg`,"../art/events/ranch.svg":`/assets/ranch-DMJHDbco.svg`,"../art/events/ricochet.svg":`/assets/ricochet-DF_Q5N90.svg`,"../art/events/russian-roulette.svg":`/assets/russian-roulette-BNPuFkBC.svg`,"../art/events/shootout.svg":`/assets/shootout-Og21ue0d.svg`,"../art/events/sniper.svg":`/assets/sniper-eytFmYTg.svg`,"../art/events/the-daltons.svg":`/assets/the-daltons-BzF5YB_s.svg`,"../art/events/the-doctor.svg":`/assets/the-doctor-U_SN4i18.svg`,"../art/events/the-judge.svg":`/assets/the-judge-CCpCUf3w.svg`,"../art/events/the-reverend.svg":`/assets/the-reverend-ChzPXekl.svg`,"../art/events/the-sermon.svg":`/assets/the-sermon-BIE8bLcW.svg`,"../art/events/thirst.svg":`/assets/thirst-COpO1D-q.svg`,"../art/events/train-arrival.svg":`/assets/train-arrival-DvNB4mO_.svg`,"../art/events/vendetta.svg":`/assets/vendetta-C-vPKB1c.svg`,"../art/roles/deputy.svg":`/assets/deputy-DkUqH1HO.svg`,"../art/roles/outlaw.svg":`/assets/outlaw-BCDDWZAc.svg`,"../art/roles/renegade.svg":`/assets/renegade-Cv1PJtii.svg`,"../art/roles/sheriff.svg":`/assets/sheriff-qYbmYpbP.svg`}),rg={cards:`cards/unknown`,characters:`characters/none`,events:`cards/unknown`};function ig(e,t){return ng[`../art/${e}/${t}.svg`]??(t?ng[`../art/${rg[e]}.svg`]:void 0)}var ag=ng[`../art/back.svg`],og=A([]),sg=!1;function cg(e){let t={name:e,set:``,border:`brown`,range:null,cost:0};return z(og).find(t=>t.name===e)??t}var lg=wr({suit:null});function ug(e){let[t=``,n=``]=e.split(`:`);return{name:t,rank:n.slice(0,-1),suit:n.slice(-1)}}function dg(e){return X(`name-${ug(e).name}`)}function fg(e){let{rank:t,suit:n}=ug(e);if(!t)return dg(e);let r=X(`table-card-label`,{name:dg(e),rank:t,suit:n});return!lg.suit||lg.suit===n?r:X(`table-counts-as`,{card:r,suit:X(`table-suit-${lg.suit}`)})}var pg=H(`<img alt="" draggable="false" class="svelte-16o25pw"/>`),mg=H(`<span class="svelte-16o25pw"><!></span>`);function hg(e,t){D(t,!0);let n=k(()=>ig(t.gallery,t.name));var r=sl(),i=N(r),a=e=>{var t=pg();I(()=>Y(t,`src`,z(n))),U(e,t)},o=e=>{var t=mg();Z(M(t),{name:`star`}),E(t),U(e,t)};G(i,e=>{z(n)?e(a):e(o,-1)}),U(e,r),O()}var gg=ol(`<svg viewBox="0 0 20 20" aria-hidden="true" class="svelte-g022fl"><path></path></svg>`);function _g(e,t){let n={H:`M10 19C4 13 1 10 1 6.2 1 1 8 0 10 5c2-5 9-4 9 1.2C19 10 16 13 10 19z`,D:`M10 0q3.5 5.5 8 10-4.5 4.5-8 10-3.5-5.5-8-10 4.5-4.5 8-10z`,S:`M10 0c4 5 9 7.5 9 11.5 0 4.5-6 5-8 2 0 3 1 4.5 3 6H6c2-1.5 3-3 3-6-2 3-8 2.5-8-2C1 7.5 6 5 10 0z`,C:`M7 8a4.3 4.3 0 116 0 4.3 4.3 0 11-2 6c0 3 1 4 3 5.5H6C8 18 9 17 9 14a4.3 4.3 0 11-2-6z`};var r=gg(),i=P(r);I(()=>Y(i,`d`,n[t.suit])),U(e,r)}var vg=H(`<span> <span><!></span></span>`),yg=H(`<span class="range svelte-1nzzoms"><!> </span>`),bg=H(`<span class="range cost svelte-1nzzoms"> <!></span>`),xg=H(`<span class="rules svelte-1nzzoms"> </span>`),Sg=H(`<span role="img"><span class="face svelte-1nzzoms"><span><span class="svelte-1nzzoms"> </span></span> <span class="paper svelte-1nzzoms"><span class="picture svelte-1nzzoms"><!></span> <!> <!> <!></span></span></span>`),Cg=H(`<img alt="" draggable="false" class="svelte-1nzzoms"/>`),wg=H(`<span class="card back svelte-1nzzoms"><!></span>`);function Tg(e,t){D(t,!0);let n=hd(t,`card`,3,null),r=hd(t,`rules`,3,!0);sg||(sg=!0,om().then(e=>j(og,e.cards),()=>sg=!1));let i=k(()=>ug(n()??``)),a=k(()=>z(i).name),o=k(()=>z(i).rank),s=k(()=>z(i).suit),c=k(()=>n()?X(`name-${z(a)}`):``),l=k(()=>cg(z(a))),u=k(()=>lg.suit??z(s)),d=A(0),f=A(0),p=k(()=>t.inSight?t.inSight-5:z(f)-2),m=k(()=>z(d)>z(p)&&z(p)>0?z(p)/z(d):1);var h=sl(),g=N(h),_=e=>{var t=Sg(),i=M(t),p=M(i),h=M(p);let g;var _=P(h,!0);E(p);var v=F(p,2),y=M(v);hg(M(y),{gallery:`cards`,get name(){return z(a)}}),E(y);var b=F(y,2),x=e=>{var t=vg(),n=M(t,!0),r=F(n);_g(M(r),{get suit(){return z(u)}}),E(r),E(t),I(()=>{J(t,1,K([`index`,{red:z(u)===`H`||z(u)===`D`}]),`svelte-1nzzoms`),W(n,z(o)),J(r,1,K({changed:z(u)!==z(s)}),`svelte-1nzzoms`)}),U(e,t)};G(b,e=>{z(o)&&e(x)});var S=F(b,2),C=e=>{var t=yg(),n=M(t);Z(n,{name:`sight`});var r=F(n,1,!0);E(t),I(()=>W(r,z(l).range)),U(e,t)},ee=e=>{var t=bg(),n=M(t);Z(F(n),{name:`hand`}),E(t),I(()=>W(n,`+${z(l).cost??``}`)),U(e,t)};G(S,e=>{z(l).range===null?z(l).cost&&e(ee,1):e(C)});var te=F(S,2),ne=e=>{var t=xg(),n=P(t,!0);I(e=>W(n,e),[()=>X(`help-${z(a)}`)]),U(e,t)};G(te,e=>{r()&&e(ne)}),E(v),E(i),E(t),I(e=>{J(t,1,`card ${z(l).border??``}`,`svelte-1nzzoms`),Y(t,`aria-label`,e),J(p,1,K([`name`,{long:z(c).length>11}]),`svelte-1nzzoms`),g=gu(h,``,g,{scale:`${z(m)??``} 1`}),W(_,z(c))},[()=>fg(n())]),ud(h,`offsetWidth`,e=>j(d,e)),ud(p,`clientWidth`,e=>j(f,e)),U(e,t)},v=e=>{var t=wg(),n=M(t),r=e=>{var t=Cg();I(()=>Y(t,`src`,ag)),U(e,t)};G(n,e=>{ag&&e(r)}),E(t),U(e,t)};G(g,e=>{n()?e(_):e(v,-1)}),U(e,h),O()}var Eg=H(`<div aria-hidden="true" class="svelte-1lm4iih"></div>`);function e_(e){U(e,Eg())}var t_=H(`<div class="held svelte-ryqfpj"><!></div>`),n_=H(`<header class="svelte-ryqfpj"><!> <div class="sign svelte-ryqfpj"><div class="board svelte-ryqfpj"><h1 class="svelte-ryqfpj"> </h1> <p class="svelte-ryqfpj"> </p></div></div> <div class="hand svelte-ryqfpj" aria-hidden="true"></div></header>`);function r_(e,t){D(t,!0);let n=[`mustang:8H`,`beer:6H`,`bang:AS`,`missed:KC`,`dynamite:2H`];var r=n_(),i=M(r);e_(i,{});var a=F(i,2),o=M(a),s=M(o),c=P(s,!0),l=P(F(s,2),!0);E(o),E(a);var u=F(a,2);q(u,22,()=>n,e=>e,(e,t,r)=>{let i=k(()=>z(r)-(n.length-1)/2);var a=t_();let o;Tg(M(a),{get card(){return t},rules:!1}),E(a),I(e=>o=gu(a,``,o,{"--place":z(i),"z-index":e}),[()=>n.length-Math.abs(z(i))]),U(e,a)}),E(u),E(r),I((e,t)=>{W(c,e),W(l,t)},[()=>X(`title`),()=>X(`home-tagline`)]),U(e,r),O()}var i_=H(`<li><span class="picture svelte-qqvssm"><!></span> <h3 class="svelte-qqvssm"> </h3> <p class="svelte-qqvssm"> </p></li>`),a_=H(`<li class="panel svelte-qqvssm"><span class="picture svelte-qqvssm"><!></span> <div><h3 class="svelte-qqvssm"> </h3> <p class="svelte-qqvssm"> </p></div></li>`),o_=H(`<section class="svelte-qqvssm"><h2 class="svelte-qqvssm"> </h2> <p class="lead svelte-qqvssm"> </p> <ul class="roles svelte-qqvssm"></ul> <ol class="steps svelte-qqvssm"></ol> <p class="lead svelte-qqvssm"> </p></section>`);function s_(e,t){D(t,!0);let n=[`sheriff`,`deputy`,`outlaw`,`renegade`],r=[{topic:`turn`,picture:`stagecoach`},{topic:`shoot`,picture:`bang`},{topic:`survive`,picture:`beer`}];var i=o_(),a=M(i),o=P(a,!0),s=F(a,2),c=P(s,!0),l=F(s,2);q(l,20,()=>n,e=>e,(e,t)=>{var n=i_(),r=M(n);hg(M(r),{gallery:`roles`,get name(){return t}}),E(r);var i=F(r,2),a=P(i,!0),o=P(F(i,2),!0);E(n),I((e,t)=>{W(a,e),W(o,t)},[()=>X(`name-${t}`),()=>X(`goal-${t}`)]),U(e,n)}),E(l);var u=F(l,2);q(u,21,()=>r,({topic:e,picture:t})=>e,(e,t)=>{let n=()=>z(t).topic,r=()=>z(t).picture;var i=a_(),a=M(i);hg(M(a),{gallery:`cards`,get name(){return r()}}),E(a);var o=F(a,2),s=M(o),c=P(s,!0),l=P(F(s,2),!0);E(o),E(i),I((e,t)=>{W(c,e),W(l,t)},[()=>X(`how-step-${n()}`),()=>X(`how-step-${n()}-text`)]),U(e,i)}),E(u);var d=P(F(u,2),!0);E(i),I((e,t,n)=>{W(o,e),W(c,t),W(d,n)},[()=>X(`how`),()=>X(`how-roles`),()=>X(`how-rest`)]),U(e,i),O()}var c_=H(`<option> </option>`),l_=H(`<div><label class="caption"> </label> <select><option> </option><!></select></div>`),u_=H(`<p class="hint"><b> </b></p>`),d_=H(`<div class="field"><div class="pickers svelte-aokgzw"></div> <!> <p class="hint"> </p></div>`);function f_(e,t){let n=cl();D(t,!0);let r=k(()=>t.info.roles[String(t.options.players)].filter((e,t,n)=>n.indexOf(e)===t)),i=k(()=>[{key:`role`,label:X(`option-role`),names:z(r)},{key:`character`,label:X(`option-character`),names:uh(t.info.characters,t.options.sets??[])}]);var a=d_(),o=M(a);q(o,21,()=>z(i),({key:e,label:t,names:n})=>e,(e,r)=>{let i=()=>z(r).key,a=()=>z(r).label,o=()=>z(r).names;var s=l_(),c=M(s),l=P(c,!0),u=F(c,2),d=M(u),f=P(d,!0);d.value=d.__value=``,q(F(d),16,o,e=>e,(e,t)=>{var n=c_(),r=P(n,!0),i={};I(e=>{W(r,e),i!==(i=t)&&(n.value=(n.__value=i)??``)},[()=>X(`name-${t}`)]),U(e,n)}),E(u);var p;bu(u),E(s),I(e=>{Y(c,`for`,`${n}-${i()??``}`),W(l,a()),Y(u,`id`,`${n}-${i()??``}`),W(f,e),p!==(p=t.options[i()]??``)&&(u.value=(u.__value=p)??``,yu(u,p))},[()=>X(`option-dealt`)]),B(`change`,u,e=>t.onchange({[i()]:e.currentTarget.value||void 0})),U(e,s)}),E(o);var s=F(o,2),c=e=>{var n=u_(),r=P(M(n),!0);E(n),I(e=>W(r,e),[()=>X(`help-${t.options.character}`)]),U(e,n)};G(s,e=>{t.options.character&&e(c)});var l=P(F(s,2),!0);E(a),I(e=>W(l,e),[()=>X(`option-practice-hint`)]),U(e,a),O()}V([`change`]);var p_=H(`<span class="asked svelte-r5041a"> </span>`),m_=H(`<li class="svelte-r5041a"><a class="svelte-r5041a"><span class="portrait svelte-r5041a"><!></span> <span class="words svelte-r5041a"><b class="svelte-r5041a"> </b> <small class="svelte-r5041a"> </small></span> <!></a> <button class="button icon quiet svelte-r5041a"><!></button></li>`),h_=H(`<section aria-labelledby="resume"><h2 id="resume" class="svelte-r5041a"> </h2> <ul class="svelte-r5041a"></ul></section>`),g_=H(`<button class="button quiet"> </button>`),__=H(`<!> <!>`,1);function v_(e,t){D(t,!0);let n=A(function(){let e=e=>Number(pm(`visit:${e}`));return gm(`visit:`).sort((t,n)=>e(n)-e(t))}()),r=A([]);async function i(e){try{let t=await cm(e,bm(e)).summary();if(t.status!==`over`)return[t];Cm(e)}catch(t){nm(t,`no-table`,`no-token`,`bad-token`)&&Cm(e)}return[]}async function a(){let e=z(n).slice(0,4);j(n,z(n).slice(4));let t=(await Promise.all(e.map(i))).flat();j(r,[...z(r),...t])}function o({table:e}){Cm(e),j(r,z(r).filter(t=>t.table!==e))}function s({names:e,players:t,updated:n}){return`${e.length>1?X(`resume-people`,{names:e}):X(`summary-seats`,{count:t})} · ${Tp(n)}`}gd(a);var c=__(),l=N(c),u=e=>{var t=h_(),n=M(t),i=P(n,!0),a=F(n,2);q(a,21,()=>z(r),e=>e.table,(e,t)=>{let n=k(()=>z(t).character?X(`name-${z(t).character}`):X(`resume-lobby`));var r=m_(),i=M(r),a=M(i),c=M(a);{let e=k(()=>z(t).character??``);hg(c,{gallery:`characters`,get name(){return z(e)}})}E(a);var l=F(a,2),u=M(l),d=P(u,!0),f=P(F(u,2),!0);E(l);var p=F(l,2),m=e=>{var t=p_(),n=P(t,!0);I(e=>W(n,e),[()=>X(`resume-asked`)]),U(e,t)};G(p,e=>{z(t).asked&&e(m)}),E(i);var h=F(i,2);Z(M(h),{name:`close`}),E(h),E(r),I((e,r)=>{Y(i,`href`,`/t/${z(t).table??``}`),W(d,z(n)),W(f,e),Y(h,`aria-label`,r)},[()=>s(z(t)),()=>X(`resume-hide`,{title:z(n)})]),B(`click`,i,function(...e){rh?.apply(this,e)}),B(`click`,h,()=>o(z(t))),U(e,r)}),E(a),E(t),I(e=>W(i,e),[()=>X(`resume`)]),U(e,t)};G(l,e=>{z(r).length&&e(u)});var d=F(l,2),f=e=>{var t=g_(),n=P(t,!0);I(e=>W(n,e),[()=>X(`resume-more`)]),B(`click`,t,a),U(e,t)};G(d,e=>{z(n).length&&e(f)}),U(e,c),O()}V([`click`]);var y_={players:5,bot:`normal`,bot_delay:1};function b_(e,t){if(!t)return y_;let n=(e,t)=>t.includes(e)?e:void 0,r=n(e.players,Object.keys(t.roles).map(Number))??y_.players,i=Array.isArray(e.sets)?e.sets:[],a=t.sets.filter((e,t)=>t===0||i.includes(e));return{players:r,bot:n(e.bot,t.bots)??y_.bot,bot_delay:n(e.bot_delay,oh.map(e=>e.delay))??y_.bot_delay,clock:n(e.clock,[null,...sh]),sets:a,role:n(e.role,t.roles[r]),character:n(e.character,uh(t.characters,a))}}var x_=H(`<div class="panel stack"><!> <!></div>`),S_=H(`<div class="stack"><p> </p> <!></div>`),C_=H(`<div class="home svelte-1j66iyb"><!> <main class="svelte-1j66iyb"><div class="doors svelte-1j66iyb"><button class="button primary svelte-1j66iyb"><span class="door svelte-1j66iyb"> </span> <small class="svelte-1j66iyb"> </small></button> <button class="button svelte-1j66iyb"><span class="door svelte-1j66iyb"> </span> <small class="svelte-1j66iyb"> </small></button></div> <div class="column svelte-1j66iyb"><!> <!></div> <!></main> <footer class="svelte-1j66iyb"><p class="svelte-1j66iyb"> </p> <p class="svelte-1j66iyb"> </p> <a href="/licences.txt" class="svelte-1j66iyb"> </a></footer></div> <!>`,1);function w_(e,t){D(t,!0);let n=A(function(){try{return{...y_,...JSON.parse(pm(`options`)??`{}`)}}catch{return y_}}()),r=A(!1),i=!1,a=k(()=>um()),o=k(()=>b_(z(n),z(a))),s=k(()=>[z(o).role,z(o).character].flatMap(e=>e?[X(`name-${e}`)]:[]));function c(e){j(n,{...z(o),...e}),function(e){mm(`options`,JSON.stringify(e))}(z(n))}async function l(e){if(!i){i=!0;try{nh(await sm({...b_(z(n),await om()),...e}))}catch(e){ym(rm(e))}finally{i=!1}}}var u=C_();pu(`1j66iyb`,e=>{ga(e=>{ti.title=e??``},[()=>X(`title`)])});var d=N(u),f=M(d);r_(f,{});var p=F(f,2),m=M(p),h=M(m),g=M(h),_=P(g,!0),v=P(F(g,2),!0);E(h);var y=F(h,2),b=M(y),x=P(b,!0),S=P(F(b,2),!0);E(y),E(m);var C=F(m,2),ee=M(C);{let e=k(()=>X(`options`)),t=k(()=>[...dh(z(o)),...z(s)]);ph(ee,{get title(){return z(e)},get summary(){return z(t)},children:(e,t)=>{var n=sl(),r=N(n),i=e=>{var t=x_(),n=M(t);wh(n,{get info(){return z(a)},get options(){return z(o)},onchange:c,automatic:!0}),f_(F(n,2),{get info(){return z(a)},get options(){return z(o)},onchange:c}),E(t),U(e,t)};G(r,e=>{z(a)&&e(i)}),U(e,n)},$$slots:{default:!0}})}v_(F(ee,2),{}),E(C),s_(F(C,2),{}),E(p);var te=F(p,2),ne=M(te),re=P(ne,!0),ie=F(ne,2),ae=P(ie,!0),oe=P(F(ie,2),!0);E(te),E(d);var se=F(d,2),ce=e=>{{let t=k(()=>X(`home-friends`));tg(e,{get title(){return z(t)},onclose:()=>j(r,!1),children:(e,t)=>{var n=S_(),r=M(n),i=P(r,!0),a=F(r,2);{let e=k(()=>X(`home-open-table`));ah(a,{get action(){return z(e)},onname:e=>l({name:e,role:void 0,character:void 0})})}E(n),I(e=>W(i,e),[()=>X(`home-friends-help`)]),U(e,n)},$$slots:{default:!0}})}};G(se,e=>{z(r)&&e(ce)}),I((e,t,n,r,i,a,o)=>{W(_,e),W(v,t),W(x,n),W(S,r),W(re,i),W(ae,a),W(oe,o)},[()=>X(`home-play-now`),()=>X(`home-play-now-note`),()=>X(`home-friends`),()=>X(`home-friends-note`),()=>X(`home-notice`),()=>X(`home-credits`),()=>X(`home-licences`)]),B(`click`,h,()=>l({start:!0})),B(`click`,y,()=>j(r,!0)),U(e,u),O()}V([`click`]);var T_=!1;async function E_(e,t){if(!T_){T_=!0;try{nh(await cm(e,null).claim({code:t}))}catch(e){ym(rm(e))}finally{T_=!1}}}var e1=H(`<main class="svelte-o6aav6"><!> <div class="panel stack svelte-o6aav6"><h1 class="svelte-o6aav6"> </h1> <p> </p> <!> <a href="/"> </a></div></main>`);function t1(e,t){D(t,!0);var n=e1(),r=M(n);e_(r,{});var i=F(r,2),a=M(i),o=P(a,!0),s=F(a,2),c=P(s,!0),l=F(s,2);fu(l,()=>t.children??f);var u=F(l,2),d=P(u,!0);E(i),E(n),I(e=>{W(o,t.title),W(c,t.text),J(u,1,K([`button`,{primary:!t.children}])),W(d,e)},[()=>X(`to-first-page`)]),B(`click`,u,function(...e){rh?.apply(this,e)}),U(e,n),O()}V([`click`]);var n1=1e4,r1=5e3,i1=250,a1=5e3,o1=[`too-fast`,`storage`],s1=class{#e;#t;#n=new AbortController;#r=null;#i=0;#a=0;constructor(e,t){this.#e=`${location.origin.replace(/^http/,`ws`)}/api/tables/${e}/live`,this.#t=t;let{signal:n}=this.#n;addEventListener(`online`,()=>this.check(),{signal:n}),addEventListener(`offline`,()=>this.check(),{signal:n}),document.addEventListener(`visibilitychange`,()=>document.hidden||this.check(),{signal:n}),this.#o()}check(){this.#n.signal.aborted||(this.#r?this.#r.readyState===WebSocket.OPEN&&this.#c():this.#o())}close(){this.#n.abort(),this.#u()}#o(){let e=this.#r=new WebSocket(this.#e),t=!0;this.#d(2*r1,()=>this.#l()),e.onopen=()=>e.send(JSON.stringify(this.#t.hello())),e.onclose=()=>this.#l(),e.onmessage=({data:e})=>{if(this.#d(n1,()=>this.#c()),e===`pong`)return;let n=JSON.parse(e);if(`error`in n)return this.#s(n);this.#i=0;let r=t;t=!1,this.#t.state(n,r)}}#s(e){if(o1.includes(e.error))return this.#l();this.close(),this.#t.refused(e)}#c(){this.#r?.send(`ping`),this.#d(r1,()=>this.#l())}#l(){this.#u(),this.#t.lost();let e=Math.min(i1*2**this.#i++,a1);this.#d(e*(.5+Math.random()/2),()=>this.#o())}#u(){clearTimeout(this.#a),this.#r&&=(this.#r.onopen=this.#r.onclose=this.#r.onmessage=null,this.#r.close(),null)}#d(e,t){clearTimeout(this.#a),this.#a=window.setTimeout(t,e)}},c1=400,l1=class{#e=A(null);get state(){return z(this.#e)}set state(e){j(this.#e,e)}#t=A([]);get events(){return z(this.#t)}set events(e){j(this.#t,e)}#n=A([]);get story(){return z(this.#n)}set story(e){j(this.#n,e)}#r=A([]);get chat(){return z(this.#r)}set chat(e){j(this.#r,e)}#i=A(`connecting`);get link(){return z(this.#i)}set link(e){j(this.#i,e,!0)}#a=A(null);get deadline(){return z(this.#a)}set deadline(e){j(this.#a,e,!0)}#o=A(null);get problem(){return z(this.#o)}set problem(e){j(this.#o,e)}id;token;#s;#c;#l=[];#u=[];#d=!1;#f={version:-1,at:-1/0};#p=-1/0;constructor(e){this.id=e,this.token=bm(e),this.#s=cm(e,this.token),this.#c=new s1(e,{hello:()=>({token:this.token,events:this.events.length,chat:this.chat.length}),state:(e,t)=>this.#_(e,t),lost:()=>this.link=`lost`,refused:e=>this.#g(e)}),addEventListener(`click`,this.#h,!0)}close(){this.#c.close(),removeEventListener(`click`,this.#h,!0)}onEvents(e){return this.#l=[...this.#l,e],()=>this.#l=this.#l.filter(t=>t!==e)}async play(e){let t=this.state?.version;if(t===void 0||t===this.#f.version)return!1;let n=this.#p-this.#f.at;if(n>0&&n<c1)return!1;this.#f={version:t,at:performance.now()};let r=await this.#m(`play ${t}`,()=>this.#s.play({version:t,move:e}));return!r&&this.#f.version===t&&(this.#f.version=-1),r}say(e){return this.#m(`say ${e}`,()=>this.#s.say({text:e}))}mark(e,t){return this.#m(`mark ${e} ${t}`,()=>this.#s.mark({seat:e,role:t}))}cover(e){return this.#m(`cover ${e}`,()=>this.#s.cover({seat:e}))}comeBack(){return this.#m(`return`,this.#s.comeBack)}skip(){return this.#m(`skip`,this.#s.skip)}setOptions(e){return this.#m(JSON.stringify(e),()=>this.#s.setOptions(e))}again(){return this.#m(`again`,async()=>nh(await this.#s.again()))}join(e){return this.#m(`join`,async()=>nh(await this.#s.join({name:e})))}remove(e){return this.#m(`remove`,()=>this.#s.remove(e))}async leave(){let e=this.state?.you?.seat;e===void 0||this.#d||(this.#d=!0,await this.remove(e)?(wm(this.id),th(`/`)):this.#d=!1)}start(){return this.#m(`start`,this.#s.start)}async transfer(){let e=null;return await this.#m(`transfer`,async()=>e=await this.#s.transfer()),e}async#m(e,t){if(this.#u.includes(e))return!1;this.#u.push(e);try{return await t(),!0}catch(e){return nm(e,`offline`,`stale`)&&this.#c.check(),ym(rm(e)),!1}finally{this.#u=this.#u.filter(t=>t!==e)}}#h=e=>{this.#p=e.detail>1?performance.now():-1/0};#g(e){this.#d||(e.error===`bad-token`&&bm(this.id)===this.token&&wm(this.id),this.problem=e)}#_(e,t){let n=e.view?.events??[],r=n.slice(Math.max(0,this.events.length-e.events_from));if(n.length||e.events_from<this.events.length){let t=n.map((t,n)=>e.words?.story[n]??null);this.events=[...this.events.slice(0,e.events_from),...n],this.story=[...this.story.slice(0,e.events_from),...t]}(e.chat.length||e.chat_from<this.chat.length)&&(this.chat=[...this.chat.slice(0,e.chat_from),...e.chat]);let i=e.seconds_left;if(this.deadline=i===null?null:performance.now()+i*1e3,this.state=e,this.link=`live`,t)this.#f.version=-1;else if(r.length)for(let e of this.#l)e(r)}},u1=H(`<p class="svelte-4md325"><bdi class="speaker svelte-4md325"> </bdi> <bdi class="svelte-4md325"> </bdi></p>`),d1=H(`<p class="aside svelte-4md325"> </p>`),f1=H(`<form class="field-row"><input autocomplete="off" enterkeyhint="send" dir="auto"/> <button class="button"> </button></form>`),p1=H(`<div class="chat svelte-4md325"><div class="log svelte-4md325" role="log" tabindex="0" data-testid="chat"></div> <!></div>`);function m1(e,t){D(t,!0);let n=A(``),r=A(void 0),i=!0;ua(()=>{t.live.chat.length&&i&&lc().then(()=>z(r)?.scrollTo(0,z(r).scrollHeight))});async function a(e){e.preventDefault();let r=z(n).trim();r&&(j(n,``),i=!0,await t.live.say(r)||j(n,z(n)||r,!0))}var o=p1(),s=M(o);q(s,21,()=>t.live.chat,El,(e,t)=>{var n=u1(),r=M(n),i=P(r,!0),a=P(F(r,2),!0);E(n),I(()=>{W(i,z(t).name),W(a,z(t).text)}),U(e,n)},e=>{var t=d1(),n=P(t,!0);I(e=>W(n,e),[()=>X(`chat-empty`)]),U(e,t)}),E(s),fd(s,e=>j(r,e),()=>z(r));var c=F(s,2),l=e=>{var t=f1(),r=M(t);Eu(r);var i=P(F(r,2),!0);E(t),I((e,t,n,a)=>{Y(r,`aria-label`,e),Y(r,`placeholder`,t),Y(r,`maxlength`,n),r.dir=r.dir,W(i,a)},[()=>X(`chat-message`),()=>X(`chat-placeholder`),()=>um()?.chat_limit,()=>X(`chat-send`)]),Cc(`submit`,t,a),id(r,()=>z(n),e=>j(n,e)),U(e,t)},u=e=>{var t=d1(),n=P(t,!0);I(e=>W(n,e),[()=>X(`chat-watching`)]),U(e,t)};G(c,e=>{t.live.state?.you?e(l):e(u,-1)}),E(o),I(e=>Y(s,`aria-label`,e),[()=>X(`chat`)]),Cc(`scroll`,s,({currentTarget:{scrollHeight:e,scrollTop:t,clientHeight:n}})=>i=e-t-n<40),U(e,o),O()}var h1=(e=>(e[e.Border=-1]=`Border`,e[e.Data=0]=`Data`,e[e.Function=1]=`Function`,e[e.Position=2]=`Position`,e[e.Timing=3]=`Timing`,e[e.Alignment=4]=`Alignment`,e))(h1||{}),g1=[0,1],_1=[1,0],v1=[2,3],y1=[3,2],b1={L:g1,M:_1,Q:v1,H:y1},x1=/^\d*$/,S1=/^[A-Z0-9 $%*+./:-]*$/,C1=`0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:`,w1=1,T1=40,E1=3,e0=3,t0=40,n0=10,r0=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],i0=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],a0=class{constructor(e,t,n,r){if(this.version=e,this.ecc=t,e<w1||e>T1)throw RangeError(`Version value out of range`);if(r<-1||r>7)throw RangeError(`Mask value out of range`);this.size=e*4+17;let i=Array.from({length:this.size}).fill(!1);for(let e=0;e<this.size;e++)this.modules.push(i.slice()),this.types.push(i.map(()=>0));this.drawFunctionPatterns();let a=this.addEccAndInterleave(n);if(this.drawCodewords(a),r===-1){let e=1e9;for(let t=0;t<8;t++){this.applyMask(t),this.drawFormatBits(t);let n=this.getPenaltyScore();n<e&&(r=t,e=n),this.applyMask(t)}}this.mask=r,this.applyMask(r),this.drawFormatBits(r)}size;mask;modules=[];types=[];getModule(e,t){return e>=0&&e<this.size&&t>=0&&t<this.size&&this.modules[t][e]}drawFunctionPatterns(){for(let e=0;e<this.size;e++)this.setFunctionModule(6,e,e%2==0,h1.Timing),this.setFunctionModule(e,6,e%2==0,h1.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),t=e.length;for(let n=0;n<t;n++)for(let r=0;r<t;r++)n===0&&r===0||n===0&&r===t-1||n===t-1&&r===0||this.drawAlignmentPattern(e[n],e[r]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let t=this.ecc[1]<<3|e,n=t;for(let e=0;e<10;e++)n=n<<1^(n>>>9)*1335;let r=(t<<10|n)^21522;for(let e=0;e<=5;e++)this.setFunctionModule(8,e,s0(r,e));this.setFunctionModule(8,7,s0(r,6)),this.setFunctionModule(8,8,s0(r,7)),this.setFunctionModule(7,8,s0(r,8));for(let e=9;e<15;e++)this.setFunctionModule(14-e,8,s0(r,e));for(let e=0;e<8;e++)this.setFunctionModule(this.size-1-e,8,s0(r,e));for(let e=8;e<15;e++)this.setFunctionModule(8,this.size-15+e,s0(r,e));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.version;for(let t=0;t<12;t++)e=e<<1^(e>>>11)*7973;let t=this.version<<12|e;for(let e=0;e<18;e++){let n=s0(t,e),r=this.size-11+e%3,i=Math.floor(e/3);this.setFunctionModule(r,i,n),this.setFunctionModule(i,r,n)}}drawFinderPattern(e,t){for(let n=-4;n<=4;n++)for(let r=-4;r<=4;r++){let i=Math.max(Math.abs(r),Math.abs(n)),a=e+r,o=t+n;a>=0&&a<this.size&&o>=0&&o<this.size&&this.setFunctionModule(a,o,i!==2&&i!==4,h1.Position)}}drawAlignmentPattern(e,t){for(let n=-2;n<=2;n++)for(let r=-2;r<=2;r++)this.setFunctionModule(e+r,t+n,Math.max(Math.abs(r),Math.abs(n))!==1,h1.Alignment)}setFunctionModule(e,t,n,r=h1.Function){this.modules[t][e]=n,this.types[t][e]=r}addEccAndInterleave(e){let t=this.version,n=this.ecc;if(e.length!==x0(t,n))throw RangeError(`Invalid argument`);let r=i0[n[0]][t],i=r0[n[0]][t],a=Math.floor(b0(t)/8),o=r-a%r,s=Math.floor(a/r),c=[],l=S0(i);for(let t=0,n=0;t<r;t++){let r=e.slice(n,n+s-i+(t<o?0:1));n+=r.length;let a=C0(r,l);t<o&&r.push(0),c.push(r.concat(a))}let u=[];for(let e=0;e<c[0].length;e++)c.forEach((t,n)=>{(e!==s-i||n>=o)&&u.push(t[e])});return u}drawCodewords(e){if(e.length!==Math.floor(b0(this.version)/8))throw RangeError(`Invalid argument`);let t=0;for(let n=this.size-1;n>=1;n-=2){n===6&&(n=5);for(let r=0;r<this.size;r++)for(let i=0;i<2;i++){let a=n-i,o=n+1&2?r:this.size-1-r;!this.types[o][a]&&t<e.length*8&&(this.modules[o][a]=s0(e[t>>>3],7-(t&7)),t++)}}}applyMask(e){if(e<0||e>7)throw RangeError(`Mask value out of range`);for(let t=0;t<this.size;t++)for(let n=0;n<this.size;n++){let r;switch(e){case 0:r=(n+t)%2==0;break;case 1:r=t%2==0;break;case 2:r=n%3==0;break;case 3:r=(n+t)%3==0;break;case 4:r=(Math.floor(n/3)+Math.floor(t/2))%2==0;break;case 5:r=n*t%2+n*t%3==0;break;case 6:r=(n*t%2+n*t%3)%2==0;break;case 7:r=((n+t)%2+n*t%3)%2==0;break;default:throw Error(`Unreachable`)}!this.types[t][n]&&r&&(this.modules[t][n]=!this.modules[t][n])}}getPenaltyScore(){let e=0;for(let t=0;t<this.size;t++){let n=!1,r=0,i=[0,0,0,0,0,0,0];for(let a=0;a<this.size;a++)this.modules[t][a]===n?++r===5?e+=E1:r>5&&e++:(this.finderPenaltyAddHistory(r,i),n||(e+=this.finderPenaltyCountPatterns(i)*t0),n=this.modules[t][a],r=1);e+=this.finderPenaltyTerminateAndCount(n,r,i)*t0}for(let t=0;t<this.size;t++){let n=!1,r=0,i=[0,0,0,0,0,0,0];for(let a=0;a<this.size;a++)this.modules[a][t]===n?++r===5?e+=E1:r>5&&e++:(this.finderPenaltyAddHistory(r,i),n||(e+=this.finderPenaltyCountPatterns(i)*t0),n=this.modules[a][t],r=1);e+=this.finderPenaltyTerminateAndCount(n,r,i)*t0}for(let t=0;t<this.size-1;t++)for(let n=0;n<this.size-1;n++){let r=this.modules[t][n];r===this.modules[t][n+1]&&r===this.modules[t+1][n]&&r===this.modules[t+1][n+1]&&(e+=e0)}let t=0;for(let e of this.modules)t=e.reduce((e,t)=>e+ +!!t,t);let n=this.size*this.size,r=Math.ceil(Math.abs(t*20-n*10)/n)-1;return e+=r*n0}getAlignmentPatternPositions(){if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,t=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,n=[6];for(let r=this.size-7;n.length<e;r-=t)n.splice(1,0,r);return n}}finderPenaltyCountPatterns(e){let t=e[1],n=t>0&&e[2]===t&&e[3]===t*3&&e[4]===t&&e[5]===t;return(n&&e[0]>=t*4&&e[6]>=t?1:0)+(n&&e[6]>=t*4&&e[0]>=t?1:0)}finderPenaltyTerminateAndCount(e,t,n){return e&&(this.finderPenaltyAddHistory(t,n),t=0),t+=this.size,this.finderPenaltyAddHistory(t,n),this.finderPenaltyCountPatterns(n)}finderPenaltyAddHistory(e,t){t[0]===0&&(e+=this.size),t.pop(),t.unshift(e)}};function o0(e,t,n){if(t<0||t>31||e>>>t)throw RangeError(`Value out of range`);for(let r=t-1;r>=0;r--)n.push(e>>>r&1)}function s0(e,t){return!!(e>>>t&1)}var c0=class{constructor(e,t,n){if(this.mode=e,this.numChars=t,this.bitData=n,t<0)throw RangeError(`Invalid argument`);this.bitData=n.slice()}getData(){return this.bitData.slice()}},l0=[1,10,12,14],u0=[2,9,11,13],d0=[4,8,16,16];function f0(e,t){return e[Math.floor((t+7)/17)+1]}function p0(e){let t=[];for(let n of e)o0(n,8,t);return new c0(d0,e.length,t)}function m0(e){if(!g0(e))throw RangeError(`String contains non-numeric characters`);let t=[];for(let n=0;n<e.length;){let r=Math.min(e.length-n,3);o0(Number.parseInt(e.substring(n,n+r),10),r*3+1,t),n+=r}return new c0(l0,e.length,t)}function h0(e){if(!_0(e))throw RangeError(`String contains unencodable characters in alphanumeric mode`);let t=[],n=0;for(;n+2<=e.length;n+=2){let r=C1.indexOf(e.charAt(n))*45;r+=C1.indexOf(e.charAt(n+1)),o0(r,11,t)}return n<e.length&&o0(C1.indexOf(e.charAt(n)),6,t),new c0(u0,e.length,t)}function g0(e){return x1.test(e)}function _0(e){return S1.test(e)}function v0(e,t){let n=0;for(let r of e){let e=f0(r.mode,t);if(r.numChars>=1<<e)return 1/0;n+=4+e+r.bitData.length}return n}function y0(e){e=encodeURI(e);let t=[];for(let n=0;n<e.length;n++)e.charAt(n)===`%`?(t.push(Number.parseInt(e.substring(n+1,n+3),16)),n+=2):t.push(e.charCodeAt(n));return t}function b0(e){if(e<w1||e>T1)throw RangeError(`Version number out of range`);let t=(16*e+128)*e+64;if(e>=2){let n=Math.floor(e/7)+2;t-=(25*n-10)*n-55,e>=7&&(t-=36)}return t}function x0(e,t){return Math.floor(b0(e)/8)-r0[t[0]][e]*i0[t[0]][e]}function S0(e){if(e<1||e>255)throw RangeError(`Degree out of range`);let t=[];for(let n=0;n<e-1;n++)t.push(0);t.push(1);let n=1;for(let r=0;r<e;r++){for(let e=0;e<t.length;e++)t[e]=w0(t[e],n),e+1<t.length&&(t[e]^=t[e+1]);n=w0(n,2)}return t}function C0(e,t){let n=t.map(e=>0);for(let r of e){let e=r^n.shift();n.push(0),t.forEach((t,r)=>n[r]^=w0(t,e))}return n}function w0(e,t){if(e>>>8||t>>>8)throw RangeError(`Byte out of range`);let n=0;for(let r=7;r>=0;r--)n=n<<1^(n>>>7)*285,n^=(t>>>r&1)*e;return n}function T0(e,t,n=1,r=40,i=-1,a=!0){if(!(w1<=n&&n<=r&&r<=T1)||i<-1||i>7)throw RangeError(`Invalid value`);let o,s;for(o=n;;o++){let n=x0(o,t)*8,i=v0(e,o);if(i<=n){s=i;break}if(o>=r)throw RangeError(`Data too long`)}for(let e of[_1,v1,y1])a&&s<=x0(o,e)*8&&(t=e);let c=[];for(let t of e){o0(t.mode[0],4,c),o0(t.numChars,f0(t.mode,o),c);for(let e of t.getData())c.push(e)}let l=x0(o,t)*8;o0(0,Math.min(4,l-c.length),c),o0(0,(8-c.length%8)%8,c);for(let e=236;c.length<l;e^=253)o0(e,8,c);let u=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((e,t)=>u[t>>>3]|=e<<7-(t&7)),new a0(o,t,u,i)}function E0(e,t){let{ecc:n=`L`,boostEcc:r=!1,minVersion:i=1,maxVersion:a=40,maskPattern:o=-1,border:s=1}=t||{},c=typeof e==`string`?e===``?[]:g0(e)?[m0(e)]:_0(e)?[h0(e)]:[p0(y0(e))]:Array.isArray(e)?[p0(e)]:void 0;if(!c)throw Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let l=T0(c,b1[n],i,a,o,r),u=ev({version:l.version,maskPattern:l.mask,size:l.size,data:l.modules,types:l.types},s);return t?.invert&&(u.data=u.data.map(e=>e.map(e=>!e))),t?.onEncoded?.(u),u}function ev(e,t=1){if(!t)return e;let{size:n}=e,r=n+t*2;e.size=r,e.data.forEach(e=>{for(let n=0;n<t;n++)e.unshift(!1),e.push(!1)});for(let n=0;n<t;n++)e.data.unshift(Array.from({length:r},e=>!1)),e.data.push(Array.from({length:r},e=>!1));let i=h1.Border;e.types.forEach(e=>{for(let n=0;n<t;n++)e.unshift(i),e.push(i)});for(let n=0;n<t;n++)e.types.unshift(Array.from({length:r},e=>i)),e.types.push(Array.from({length:r},e=>i));return e}var tv=ol(`<svg role="img" class="svelte-j9gkg1"><path></path></svg>`);function nv(e,t){D(t,!0);let n=k(()=>E0(t.text,{ecc:`L`,border:3})),r=k(()=>z(n).data.flatMap((e,t)=>e.map((e,n)=>e?`M${n} ${t}h1v1h-1z`:``)).join(``));var i=tv(),a=P(i);I(()=>{Y(i,`viewBox`,`0 0 ${z(n).size??``} ${z(n).size??``}`),Y(i,`aria-label`,t.label),Y(a,`d`,z(r))}),U(e,i),O()}var rv=H(`<div class="warning svelte-1k4yebg" role="note"><b> </b> <p class="svelte-1k4yebg"> </p> <code class="svelte-1k4yebg"></code></div>`),iv=H(`<button class="button"> </button>`),av=H(`<div class="scan svelte-1k4yebg"><!> <div class="stack"><p> </p> <!></div></div>`),ov=H(`<div class="stack"><!> <div class="field-row"><input readonly="" class="svelte-1k4yebg"/> <button class="button copy svelte-1k4yebg" aria-live="polite"> </button></div></div>`);function sv(e,t){D(t,!0);let n,r=A(!1);function i(){navigator.share({title:X(`title`),url:t.url}).catch(()=>{})}var a=ov(),o=M(a),s=e=>{var t=rv(),n=M(t),r=P(n,!0),i=F(n,2),a=P(i,!0),o=F(i,2);o.textContent=`bang --host 0.0.0.0`,E(t),I((e,t)=>{W(r,e),W(a,t)},[()=>X(`share-local-only`),()=>X(`share-local-only-help`)]),U(e,t)},c=e=>{var n=av(),r=M(n);{let e=k(()=>X(`share-qr`));nv(r,{get text(){return t.url},get label(){return z(e)}})}var a=F(r,2),o=M(a),s=P(o,!0),c=F(o,2),l=e=>{var t=iv(),n=P(t,!0);I(e=>W(n,e),[()=>X(`share`)]),B(`click`,t,i),U(e,t)};G(c,e=>{`share`in navigator&&e(l)}),E(a),E(n),I(()=>W(s,t.help)),U(e,n)};G(o,e=>{t.localOnly?e(s):e(c,-1)});var l=F(o,2),u=M(l);Eu(u),fd(u,e=>n=e,()=>n);var d=F(u,2),f=P(d,!0);E(l),E(a),I(e=>{(function(e,t){var n=td(e);n.value===(n.value=t??void 0)||vt==null&&typeof t==`string`&&e.value===t||function(e,t){e.value=t??``}(e,t)})(u,t.url),Y(u,`aria-label`,t.label),W(f,e)},[()=>X(z(r)?`share-copied`:`share-copy`)]),B(`click`,u,()=>n.select()),B(`click`,d,async function(){try{await navigator.clipboard.writeText(t.url),j(r,!0)}catch{n.focus(),n.setSelectionRange(0,t.url.length),j(r,document.execCommand(`copy`),!0)}z(r)?setTimeout(()=>j(r,!1),2e3):ym(X(`share-copy-by-hand`))}),U(e,a),O()}V([`click`]);function cv(e,t){D(t,!0);let n=hd(t,`started`,3,!1);{let r=k(()=>X(`invite-link`)),i=k(()=>X(n()?`invite-watchers-help`:`invite-help`));sv(e,{get url(){return t.invitation.url},get localOnly(){return t.invitation.local_only},get label(){return z(r)},get help(){return z(i)}})}O()}var lv=H(`<form class="field"><label class="caption"> </label> <div class="field-row"><input required="" autocomplete="off" autocapitalize="characters" spellcheck="false"/> <button class="button"> </button></div> <p class="hint"> </p></form>`);function uv(e,t){let n=cl();D(t,!0);let r=A(``);var i=lv(),a=M(i),o=P(a,!0),s=F(a,2),c=M(s);Eu(c);var l=P(F(c,2),!0);E(s);var u=P(F(s,2),!0);E(i),I((e,t,r)=>{Y(a,`for`,n),W(o,e),Y(c,`id`,n),W(l,t),W(u,r)},[()=>X(`claim-code`),()=>X(`claim-take`),()=>X(`claim-help`)]),Cc(`submit`,i,function(e){e.preventDefault(),E_(t.table,z(r).trim())}),id(c,()=>z(r),e=>j(r,e)),U(e,i),O()}var dv=H(`<!> <p class="svelte-15ferh3"> </p> <p class="code svelte-15ferh3" data-testid="transfer-code"> </p> <p class="svelte-15ferh3"> </p>`,1),fv=H(`<p class="svelte-15ferh3"> </p> <button class="button"> </button>`,1);function pv(e,t){D(t,!0);let n=A(null),r=0;async function i(){j(n,await t.live.transfer()),clearTimeout(r),z(n)&&(r=window.setTimeout(()=>j(n,null),z(n).seconds*1e3))}_d(()=>clearTimeout(r));{let r=k(()=>X(t.table.you?`transfer`:`claim`));ph(e,{get title(){return z(r)},children:(e,r)=>{var a=sl(),o=N(a),s=e=>{uv(e,{get table(){return t.live.id}})},c=e=>{var r=dv(),i=N(r);{let e=k(()=>function(e,t){return`${e}#${new URLSearchParams({move:t})}`}(t.table.invitation.url,z(n).code)),r=k(()=>X(`transfer-link`)),a=k(()=>X(`transfer-scan`));sv(i,{get url(){return z(e)},get localOnly(){return t.table.invitation.local_only},get label(){return z(r)},get help(){return z(a)}})}var a=F(i,2),o=P(a,!0),s=F(a,2),c=P(s,!0),l=P(F(s,2),!0);I((e,t)=>{W(o,e),W(c,z(n).code),W(l,t)},[()=>X(`transfer-type`),()=>X(`transfer-expiry`,{minutes:Math.ceil(z(n).seconds/60)})]),U(e,r)},l=e=>{var t=fv(),n=N(t),r=P(n,!0),a=F(n,2),o=P(a,!0);I((e,t)=>{W(r,e),W(o,t)},[()=>X(`transfer-help`),()=>X(`transfer-ask`)]),B(`click`,a,i),U(e,t)};G(o,e=>{t.table.you?z(n)?e(c,1):e(l,-1):e(s)}),U(e,a)},$$slots:{default:!0}})}O()}V([`click`]);var mv=H(`<button class="button icon quiet svelte-1ty5kh8"><!></button>`),hv=H(`<li data-testid="sitter" class="svelte-1ty5kh8"><span class="token svelte-1ty5kh8" aria-hidden="true"> </span> <bdi class="name svelte-1ty5kh8"> </bdi> <small class="svelte-1ty5kh8"> </small> <!></li>`),gv=H(`<li class="empty svelte-1ty5kh8"><span class="token svelte-1ty5kh8"><!></span> <span class="name svelte-1ty5kh8"> </span> <small class="svelte-1ty5kh8"> </small></li>`),_v=H(`<ol class="svelte-1ty5kh8"></ol>`);function vv(e,t){D(t,!0);let n=0,r=`Segmenter`in Intl?new Intl.Segmenter:null;async function i(e,r){let i=e.detail>1||performance.now()<n;n=performance.now()+700,!i&&await t.live.remove(r)&&(n=performance.now()+700)}var a=_v();q(a,21,()=>t.table.sitters,El,(e,n,a)=>{var o=sl(),s=N(o),c=e=>{let o=k(()=>z(n).name??X(`seat`,{seat:a+1}));var s=hv(),c=M(s),l=P(c,!0),u=F(c,2),d=P(u,!0),f=F(u,2),p=P(f,!0),m=F(f,2),h=e=>{var t=mv();Z(M(t),{name:`close`}),E(t),I(e=>Y(t,`aria-label`,e),[()=>X(`seat-remove`,{name:z(o)})]),B(`click`,t,e=>i(e,a)),U(e,t)};G(m,e=>{t.table.you?.host&&a!==t.table.you.seat&&e(h)}),E(s),I((e,t)=>{W(l,e),W(d,z(o)),W(p,t)},[()=>{var e=z(o);return r?.segment(e).containing(0)?.segment??[...e][0]??``},()=>function(e,n){let r=n===t.table.you?.seat;return[r&&X(`seat-you`),e.host&&X(`seat-host`),!r&&!e.connected&&X(`seat-away`)].filter(Boolean).join(` · `)}(z(n),a)]),U(e,s)},l=e=>{var t=gv(),n=M(t);Z(M(n),{name:`bot`}),E(n);var r=F(n,2),i=P(r,!0),a=P(F(r,2),!0);E(t),I((e,t)=>{W(i,e),W(a,t)},[()=>X(`seat-open`),()=>X(`seat-open-note`)]),U(e,t)};G(s,e=>{z(n).kind===`person`?e(c):e(l,-1)}),U(e,o)}),E(a),U(e,a),O()}V([`click`]);var yv=H(`<h2 class="svelte-3fppou"> </h2> <!>`,1),bv=H(`<h2 class="svelte-3fppou"> </h2> <p> </p> <!>`,1),xv=H(`<h2 class="svelte-3fppou"> </h2> <p> </p>`,1),Sv=H(`<p class="muted options svelte-3fppou"> </p>`),Cv=H(`<button class="button quiet leave svelte-3fppou"> </button>`),wv=H(`<button class="button primary svelte-3fppou"> </button>`),Tv=H(`<p role="status" class="svelte-3fppou"> </p>`),Ev=H(`<footer class="svelte-3fppou"><!></footer>`),ey=H(`<div class="lobby svelte-3fppou"><header class="svelte-3fppou"><a href="/" class="svelte-3fppou"> </a> <h1 class="svelte-3fppou"> </h1></header> <main class="svelte-3fppou"><section class="panel stack svelte-3fppou"><!></section> <section><div class="heading svelte-3fppou"><h2 class="svelte-3fppou"> </h2> <span class="muted"> </span></div> <!> <!> <!> <!></section> <section class="panel chat svelte-3fppou"><h2 class="svelte-3fppou"> </h2> <div class="lines svelte-3fppou"><!></div></section></main> <!></div>`);function ty(e,t){D(t,!0);let n=k(()=>um()),r=k(()=>t.table.sitters.find(e=>e.host)?.name),i=k(()=>t.table.sitters.filter(e=>e.kind===`person`).length),a=k(()=>t.table.sitters.length-z(i));var o=ey(),s=M(o),c=M(s),l=P(c,!0),u=P(F(c,2),!0);E(s);var d=F(s,2),f=M(d),p=M(f),m=e=>{var n=yv(),r=N(n),i=P(r,!0);cv(F(r,2),{get invitation(){return t.table.invitation}}),I(e=>W(i,e),[()=>X(`invite`)]),U(e,n)},h=e=>{var n=bv(),r=N(n),i=P(r,!0),a=F(r,2),o=P(a,!0),s=F(a,2);{let e=k(()=>X(`lobby-sit`));ah(s,{get action(){return z(e)},onname:e=>t.live.join(e)})}I((e,t)=>{W(i,e),W(o,t)},[()=>X(`lobby-join`),()=>X(`lobby-join-help`)]),U(e,n)},g=e=>{var t=xv(),n=N(t),r=P(n,!0),i=P(F(n,2),!0);I((e,t)=>{W(r,e),W(i,t)},[()=>X(`lobby-full`),()=>X(`lobby-full-help`)]),U(e,t)};G(p,e=>{t.table.you?e(m):z(a)?e(h,1):e(g,-1)}),E(f);var _=F(f,2),v=M(_),y=M(v),b=P(y,!0),x=P(F(y,2),!0);E(v);var S=F(v,2);vv(S,{get live(){return t.live},get table(){return t.table}});var C=F(S,2),ee=e=>{{let r=k(()=>X(`options`)),i=k(()=>dh(t.table.options));ph(e,{get title(){return z(r)},get summary(){return z(i)},children:(e,r)=>{wh(e,{get info(){return z(n)},get options(){return t.table.options},onchange:e=>t.live.setOptions(e)})},$$slots:{default:!0}})}},te=e=>{var n=Sv(),r=P(n,!0);I(e=>W(r,e),[()=>dh(t.table.options).join(` · `)]),U(e,n)};G(C,e=>{t.table.you?.host&&z(n)?e(ee):e(te,-1)});var ne=F(C,2);pv(ne,{get live(){return t.live},get table(){return t.table}});var re=F(ne,2),ie=e=>{var n=Cv(),r=P(n,!0);I(e=>W(r,e),[()=>X(`lobby-leave`)]),B(`click`,n,()=>t.live.leave()),U(e,n)};G(re,e=>{t.table.you&&z(i)>1&&e(ie)}),E(_);var ae=F(_,2),oe=M(ae),se=P(oe,!0),ce=F(oe,2);m1(M(ce),{get live(){return t.live}}),E(ce),E(ae),E(d);var le=F(d,2),ue=e=>{var n=Ev(),i=M(n),o=e=>{var n=wv(),r=P(n,!0);I(e=>W(r,e),[()=>X(`lobby-start`,{bots:z(a)})]),B(`click`,n,()=>t.live.start()),U(e,n)},s=e=>{var t=Tv(),n=P(t,!0);I(e=>W(n,e),[()=>z(r)?X(`lobby-waiting`,{host:z(r)}):X(`lobby-waiting-unnamed`)]),U(e,t)};G(i,e=>{t.table.you.host?e(o):e(s,-1)}),E(n),U(e,n)};G(le,e=>{t.table.you&&e(ue)}),E(o),I((e,n,r,i,a,o)=>{Y(c,`aria-label`,e),W(l,n),W(u,r),J(_,1,K([`panel seats`,{first:t.table.you&&!t.table.you.host}]),`svelte-3fppou`),W(b,i),W(x,a),W(se,o)},[()=>X(`to-first-page`),()=>X(`title`),()=>z(r)?X(`lobby-title`,{host:z(r)}):X(`lobby-title-unnamed`),()=>X(`lobby-seats`),()=>X(`lobby-count`,{people:z(i),seats:t.table.sitters.length,watchers:t.table.watchers}),()=>X(`chat`)]),B(`click`,c,function(...e){rh?.apply(this,e)}),U(e,o),O()}V([`click`]);var ny=class{#e;#t;constructor(e,t){this.#e=e,this.#t=ll(t)}get current(){return this.#t(),this.#e()}},ry=/\(.+\)/,iy=new Set([`all`,`print`,`screen`,`and`,`or`,`not`,`only`]),ay=class extends ny{constructor(e,t){let n=ry.test(e)||e.split(/[\s,]+/).some(e=>iy.has(e.trim()))?e:`(${e})`,r=typeof window<`u`?window.matchMedia(n):null;super(()=>r===null?t??!1:r.matches,e=>{if(r!==null)return Sc(r,`change`,e)})}},oy=new ay(`(prefers-reduced-motion: reduce)`);function sy(e){let t=(document.querySelector(e)??document.body).getBoundingClientRect();return{x:t.x+t.width/2,y:t.y+t.height/2}}function cy(){return Math.max(104,Math.min(136,Math.min(innerWidth,innerHeight)*.17))}function Q({x:e,y:t},n={},r=0){return{translate:`${e}px ${t+r}px`,opacity:1,easing:`ease-out`,...n}}function ly(e,t,n,r=0){let i=[Q(t,{rotate:`-10deg`,scale:.9,easing:`ease-in-out`}),Q(n,{rotate:`6deg`,scale:.8,offset:.85}),Q(n,{rotate:`6deg`,scale:.6,opacity:0})];return{look:{kind:`card`,card:e,width:cy()*.55},frames:i,ms:480,delay:r}}function uy(e,t,n,r){let i=[Q(t,{scale:.35,rotate:`-12deg`}),Q(n,{scale:1,rotate:`-2deg`,offset:.22}),Q(n,{scale:1.03,rotate:`0deg`,offset:.8,easing:`ease-in`}),Q(r,{scale:.55,rotate:`0deg`,opacity:.6})];return{look:{kind:`card`,card:e,width:cy()},frames:i,ms:900}}function dy(e,t,n,r,i){let a=cy(),o=[Q(n,{scale:`0.6 0.6`,easing:`ease-in`}),Q(r,{scale:`0 1`})],s=[Q(r,{scale:`0 1`}),Q(r,{scale:`1 1`,offset:.16}),Q(r,{scale:`1 1`,offset:.85}),Q(i,{scale:`0.6 0.6`,opacity:.6})];return[{look:{kind:`card`,card:null,width:a},frames:o,ms:220},{look:{kind:`card`,card:e,width:a,verdict:t},frames:s,ms:900,delay:220}]}function fy(e,t,n){let r=[Q(t,{scale:`0 1`}),Q(t,{scale:`1 1`,offset:.08}),Q(t,{scale:`1 1`,offset:.88,easing:`ease-in`}),Q(n,{scale:`0.2 0.2`,opacity:0})];return{look:{kind:`event`,name:e},frames:r,ms:3e3}}function py(e,t,n,r){let i=`${Math.atan2(n.y-t.y,n.x-t.x)}rad`,a=[Q(t,{rotate:i,easing:`linear`}),Q(n,{rotate:i})];return{look:{kind:e},frames:a,ms:380,delay:r}}function my(e,t,n=0){return{look:{kind:`burst`},frames:[Q(e,{scale:t*.3,rotate:`0deg`}),Q(e,{scale:t,rotate:`10deg`,offset:.4}),Q(e,{scale:t*1.15,rotate:`14deg`,opacity:0})],ms:300+80*t,delay:n}}function hy(e,t){let n=t=>({x:e.x+t,y:e.y});return{look:{kind:`bullet`},frames:[Q(n(14),{rotate:`0deg`}),Q(n(28),{rotate:`90deg`,offset:.3,easing:`ease-in`},-26),Q(n(48),{rotate:`320deg`,opacity:0},80)],ms:800,delay:t}}function gy(e,t,n){let r=[Q(n,{scale:.5,opacity:0},6),Q(n,{scale:1,offset:.14}),Q(n,{scale:1,offset:.75},-8),Q(n,{scale:1,opacity:0},-18)];return{look:{kind:`word`,text:e,tone:t},frames:r,ms:1e3}}var _y={play:800,answer:650,show:700,check:1e3,hurt:600,heal:400,missed:450,eliminated:900,skip:600,draw:300,take:450,discard:350,pick:350,move:450,reshuffle:400,turn:200,over:500,event:2200,give:300,bury:300,call:500,immune:500,copy:600,switch:700,return:800},vy=5,yy=[`bang`,`duel`,`punch`,`springfield`,`knife`,`derringer`,`pepperbox`,`buffalo-rifle`,`doc-holyday`,`sniper`,`ricochet`],by=[`gatling`,`howitzer`,`indians`];function xy(e){return e.kind===`use`?e.other!==void 0||Cy(e)?_y.play:0:e.cause===`deal`?60:_y[e.kind]??0}function Sy({kind:e,card:t,cards:n}){return e===`discard`?n?.at(-1):e===`play`?t&&!wy(t)?t:void 0:e===`answer`||e===`check`?t:void 0}function Cy({card:e}){return!!e&&cg(ug(e).name).border===`green`}function wy(e){return cg(ug(e).name).border!==`brown`}function Ty(e){return sy(`[data-seat="${e}"]`)}function Ey(e){return sy(`[data-anchor=${e}]`)}function e2({seat:e,other:t,cause:n},r){let i=by.includes(n??``);if(!i&&!yy.includes(n??``))return[];let a=[...r.seats.keys()].filter(t=>t!==e&&r.seats[t].alive),o=n===`indians`?`arrow`:`shot`,s=(i?a:[t]).map((t,n)=>py(o,Ty(e),Ty(t),320+n*50));return o===`shot`?[my(Ty(e),.6,280),...s]:s}function t2(e,t){let{kind:n,seat:r,other:i,cause:a,card:o,cards:s=[],amount:c=0,detail:l}=e,u=Ty(r),[d,f,p]=[Ey(`centre`),Ey(`deck`),Ey(`discard`)],m=e=>e===t.seat?Ey(`hand`):Ty(e),h=(e,t)=>Array.from({length:Math.min(vy,s.length||c)},(n,r)=>ly(s[r]??null,e,t,r*90));switch(n){case`play`:return o?wy(o)?[uy(o,m(r),d,Ty(i??r))]:[uy(o,m(r),d,p),...e2(e,t)]:[];case`use`:{if(o)return Cy(e)?[uy(o,u,d,p),...e2(e,t)]:[];let n=Array.from({length:Math.min(vy,c)},(e,t)=>py(`shot`,Ey(`event`),u,t*110));return[...i===void 0?[]:[gy(X(`name-${a}`),`plain`,u)],...n,...e2(e,t)]}case`event`:return a?[fy(a,d,Ey(`event`))]:[];case`give`:return h(d,m(i));case`bury`:return h(m(r),f);case`call`:return[gy(X(`table-pop-call`,{word:l??``}),`plain`,u)];case`copy`:case`switch`:return[gy(X(`name-${l}`),`plain`,u)];case`return`:return[gy(X(`table-pop-return`),`good`,u)];case`answer`:{let n=l===`duel`?e2({...e,cause:`duel`},t):[];return o?[uy(o,m(r),d,p),...n]:[]}case`show`:return o?[uy(o,u,d,u)]:[];case`check`:return o?dy(o,l===`match`==(a===`dynamite`)?`bad`:`good`,f,d,p):[];case`hurt`:return[my(u,a===`dynamite`?3:c>1?2:1.2),...Array.from({length:c},(e,t)=>hy(u,t*120)),gy(X(`table-pop-hurt`,{amount:c}),`bad`,u)];case`heal`:return[gy(X(`table-pop-heal`,{amount:c}),`good`,u)];case`missed`:case`immune`:case`skip`:return[gy(X(`table-pop-${n}`),`plain`,u)];case`eliminated`:return[gy(X(`table-pop-eliminated`),`bad`,u)];case`turn`:return r===t.seat?[gy(X(`table-your-turn`),`plain`,d)]:[];case`draw`:return h(l===`discard`?p:f,m(r));case`take`:return h(l===`hand`?m(i):Ty(i),m(r));case`discard`:return a===`spent`&&Cy({kind:n,card:s[0]})?[]:h(l===`deck`?f:u,p);case`pick`:return h(d,a===`top`?p:m(r));case`move`:return[ly(o??null,u,Ty(i))];case`reshuffle`:return h(p,f);default:return[]}}var n2={least:1100,most:2400},r2=40,i2=class{#e=A([]);get sprites(){return z(this.#e)}set sprites(e){j(this.#e,e)}#t=A(!1);get busy(){return z(this.#t)}set busy(e){j(this.#t,e,!0)}#n;#r=A([]);#i=A();#a;#o=1;#s;constructor(e){this.#n=e}start(){this.#a=this.#c;let e=this.#n.onEvents(e=>this.#l(e));return()=>{e(),clearTimeout(this.#s)}}get shown(){return this.#n.events.length-z(this.#r).length}get discardTop(){return this.busy?z(this.#i):this.#c}lifeOwed(e){let t={hurt:1,heal:-1};return z(this.#r).filter(t=>t.seat===e).reduce((e,{kind:n,amount:r=0})=>e+(t[n]??0)*r,0)}get turn(){let{events:e,state:t}=this.#n;return z(this.#r).some(({kind:e})=>e===`turn`)?e.slice(0,this.shown).findLast(({kind:e})=>e===`turn`)?.seat:t?.view?.turn}yetToFall(e){return z(this.#r).some(t=>t.kind===`eliminated`&&t.seat===e)}remove(e){this.sprites=this.sprites.filter(t=>t!==e)}get#c(){return this.#n.state?.view?.discard[0]}#l(e){let t=this.#a;this.#a=this.#c;let{you:n,options:r}=this.#n.state,i=e[0].seat===n?.seat;i&&clearTimeout(this.#s);let a=i?e:[...z(this.#r),...e];if(oy.current||document.hidden||a.length>r2)return this.#d();j(this.#r,a);let o=a.reduce((e,t)=>e+xy(t),0),s=Math.max(n2.least,Math.min(n2.most,r.bot_delay*2e3));this.#o=Math.max(1,o/s),(!this.busy||i)&&(j(this.#i,t,!0),this.busy=!0,this.#u())}#u(){let[e,...t]=z(this.#r),n=this.#n.state?.view;if(!e||!n)return this.#d();j(this.#r,t);let r=Math.min(this.#o,e.kind===`event`?1:1.7),i=t2(e,n).map(e=>({...e,ms:e.ms/r,delay:(e.delay??0)/r}));this.sprites=[...this.sprites,...i],this.#s=window.setTimeout(()=>{j(this.#i,Sy(e)??z(this.#i),!0),this.#u()},xy(e)/this.#o)}#d(){clearTimeout(this.#s),j(this.#r,[]),this.busy=!1}};function a2(e,t){return e.map((n,r)=>({origin:t,card:n,key:`${t} ${n} ${e.slice(0,r).filter(e=>e===n).length}`}))}var o2=3,s2=[`ability`,`event`],c2=class{#e=A(null);get held(){return z(this.#e)}set held(e){j(this.#e,e)}#t=A(null);get model(){return z(this.#t)}set model(e){j(this.#t,e,!0)}#n=A(null);get refusal(){return z(this.#n)}set refusal(e){j(this.#n,e,!0)}#r=A(null);get doubted(){return z(this.#r)}set doubted(e){j(this.#r,e)}#i;#a=A(null);#o=A(!1);constructor(e){this.#i=e}get#s(){return this.#i.words.choices}get#c(){return this.#i.view.decision?.kind}get options(){return this.choicesOf(this.held)}get aiming(){return this.options.some(e=>this.#d(e))}get victim(){let e=this.#s.find(e=>e.verb===`take`);return e?e.target:z(this.#a)}get loot(){let e=this.#s.filter(e=>e.verb===`take`);return e.length?e:z(this.#a)===null?[]:this.choicesAt(z(this.#a))}get tableShown(){return z(this.#o)||this.#i.asked&&this.#u(`table`).length===this.#s.length}get buttons(){if(this.model!==null)return this.choicesAt(this.model);let e=this.options.filter(e=>!this.#d(e)&&e.verb!==`take`);if(this.held)return e;let t=e=>e.verb===`pass`||e.verb===`end`;return[...e.filter(e=>!t(e)),...this.#l,...e.filter(t)]}get powers(){return this.held?[]:s2.filter(e=>this.#u(e).length).map(e=>({origin:e,card:null,key:e}))}get tableButton(){return this.held||this.tableShown||!this.#u(`table`).length?!1:!this.#l.some(({origin:e})=>e===`table`)}get buttonCount(){return this.buttons.length+this.powers.length+Number(this.tableButton)}get#l(){if(this.#c===`play`)return[];let e=e=>{let t=e.map(e=>Cp(e.label));return e.filter((e,n)=>e.verb!==`discard`&&t.indexOf(t[n])===n)},t=e=>e.length>o2?[]:e,n=t(e([...this.#u(`hand`),...this.#u(`aside`)])),r=t([...e(this.#u(`table`)),...n]);return r.length?r:n}#u(e){return this.#s.filter(t=>t.origin===e)}#d(e){return e.target!==null&&e.target!==this.#i.view.decision?.target}choicesOf(e){return this.#s.filter(({origin:t,card:n})=>t===(e?.origin??null)&&n===(e?.card??null))}choicesAt(e){return this.options.filter(t=>t.target===e)}obstacle(e,t){let n=this.#i.words.obstacles.find(n=>n.origin===(e?.origin??null)&&n.card===(e?.card??null)&&n.target===t);return n?Cp(n.reason):null}tapCard(e){let t=this.held?.key===e.key;if(t&&this.options.length===1&&!this.aiming)return this.choose(this.options[0]);let n=z(this.#o)&&e.origin===`table`;this.clear(),t||(this.held=e),j(this.#o,n&&!this.aiming,!0)}toggleTable(){let e=z(this.#o);this.clear(),j(this.#o,!e)}tapSeat(e){let t=this.choicesAt(e);if(this.refusal=j(this.#a,null),j(this.#o,!1),t.some(e=>e.target_card!==null||e.verb===`take`)||t.length>1)j(this.#a,e,!0);else if(t.length)this.#c===`copy`&&this.model!==e?this.model=e:this.choose(t[0]);else{if(this.model=null,(this.held||this.aiming)&&(this.refusal=this.obstacle(this.held,e)),this.refusal)return;if(this.aiming&&this.held)return this.clear();this.clear(),this.#i.sheet={kind:`seat`,seat:e}}}choose(e){e.warning?this.doubted=e:this.commit(e)}commit(e){this.#i.live.play(e.move),this.clear()}clear(){this.held=j(this.#a,this.model=this.refusal=this.doubted=null,!0),j(this.#o,!1)}},l2=`role-covered`,u2=class{live;intent;director;#e=A(null);get sheet(){return z(this.#e)}set sheet(e){j(this.#e,e,!0)}#t=A(!1);get roleCovered(){return z(this.#t)}set roleCovered(e){j(this.#t,e,!0)}constructor(e){this.live=e,this.intent=new c2(this),this.director=new i2(e),this.roleCovered=pm(l2)===`true`}get state(){return this.live.state}get view(){return this.state.view}get words(){return this.state.words}get me(){return this.view.seat}get asked(){return this.words.choices.length>0}get over(){return this.view.winner!==null}get turn(){if(!this.over)return this.asked?this.view.turn:this.director.turn}get pending(){let e=this.director.shown===this.live.events.length;return this.asked||e?this.view.decision:null}get company(){return this.state.sitters.filter(({kind:e})=>e===`person`).length+this.state.watchers>1||this.live.chat.length>0}nameOf(e){return this.state.sitters[e].name??X(`name-${this.view.seats[e].character}`)}roleOf(e){return this.roleCovered?this.publicRoleOf(e):this.view.seats[e].role}publicRoleOf(e){return this.words.open_roles[e]?this.view.seats[e].role:null}get trio(){return this.view.seats.length===3}get hasEvents(){return this.view.event!==null||this.view.next_event!==null}muted(e){let{alive:t,character:n,ability:r}=this.view.seats[e];return t&&r===`none`&&n!==`none`}subjectOf({origin:e,card:t}){return t?ug(t).name:(e===`event`?this.view.event:this.view.seats[this.me].ability)??`none`}markOf(e){return this.roleCovered||this.view.seats[e].role?null:this.state.you?.marks[e]??null}toggleCover(){this.roleCovered=!this.roleCovered,mm(l2,String(this.roleCovered))}},[$,d2]=function(e,t,n){let r={};return[()=>(n(r)||function(e){throw Error(`https://svelte.dev/e/missing_context`)}(),e(r)),e=>t(r,e),()=>n(r)]}(function(e){return pt(mt,`getContext`).get(e)},function(e,t){return pt(mt,`setContext`).set(e,t),t},function(e){return pt(mt,`hasContext`).has(e)}),f2=350,p2=wr({shown:null});function m2(e){return t=>{let n=new AbortController,r,i=()=>{if(clearTimeout(r),t.querySelector(`.rules`)?.clientHeight)return;let n=()=>t.getBoundingClientRect();r=window.setTimeout(()=>p2.shown={name:e,box:n()},f2)},a=()=>{r!==void 0&&(clearTimeout(r),r=void 0,p2.shown=null)},o={signal:n.signal};t.addEventListener(`pointerenter`,e=>e.pointerType===`mouse`&&i(),o),t.addEventListener(`focus`,()=>t.matches(`:focus-visible`)&&i(),o);for(let e of[`pointerleave`,`click`,`blur`])t.addEventListener(e,a,o);return()=>{n.abort(),queueMicrotask(a)}}}var h2={ArrowLeft:-1,ArrowUp:-1,ArrowRight:1,ArrowDown:1},g2=[`[data-offer]`,`[data-targetable]`,`[data-hand-card]`,`[data-seat]`];async function _2(...e){await lc(),document.activeElement?.closest(`input, textarea, select, dialog`)||e.map(e=>document.querySelector(e)).find(Boolean)?.focus({preventScroll:!0})}function v2(e,t){e.detail>0||!t||_2(`[data-loot]`,`[data-testid=prompt] [data-move]`,`[data-targetable]`)}function y2(e){let t=h2[e.key],n=document.activeElement;if(!t||!n||e.altKey||e.metaKey)return;let r=n.closest(`[data-testid=prompt]`)?g2.find(e=>document.querySelector(e)):g2.find(e=>n.matches(e));if(!r)return;e.preventDefault();let i=[...document.querySelectorAll(r)],a=i.indexOf(n);i.at(a<0?0:(a+t)%i.length)?.focus()}function b2(e,t){let n=h2[e.key];if(!n||e.altKey||e.metaKey)return;let r=[...t.querySelectorAll(`button`)],i=r[r.findIndex(t=>t===e.target)+n];i&&(e.preventDefault(),i.focus())}var x2=1.45,S2=74,C2=46,w2=5;function T2(e,t,n){let r=(e,n,r)=>{let i=r>1?(t-e)/(r-1):1/0;return{cardWidth:e,cardHeight:n,columns:r,step:Math.max(C2,Math.min(e+w2,i))}},i=Math.max(S2,n/x2),a=Math.max(S2,i*.68,Math.min(i,t/e-w2)),o=r(a,Math.min(n,a*x2*1.04),e),s=(n-w2)/2,c=Math.ceil(e/2);return o.step<69&&s>=79?r(Math.max(S2,s/1.25),s,c):o.step>=Math.max(48,a/2)||s<C2?o:r(Math.max(S2,s*1.1),s,c)}var E2=H(`<p class="svelte-1g5tup9"> </p>`),e4=H(`<b class="svelte-1g5tup9"> </b>`),t4=H(`<button><!> <!></button>`),n4=H(`<div class="svelte-1g5tup9"></div>`),r4=H(`<section data-anchor="hand" class="svelte-1g5tup9"><!></section>`);function i4(e,t){D(t,!0);let n=[`draw`,`take`,`copy`,`forfeit`,`offer`,`call`],r=$(),{intent:i}=r,a=A(void 0),o=k(()=>a2(r.view.seats[t.seat].hand??[],`hand`)),s=k(()=>T2(z(o).length,z(a)?.width??0,z(a)?.height??0)),c=k(()=>z(s).cardWidth),l=k(()=>z(s).cardHeight),u=k(()=>z(s).columns),d=k(()=>z(s).step),f=k(()=>z(d)<z(c)-4),p=k(()=>r.asked&&!r.view.aside.length&&!n.includes(r.view.decision?.kind??``)),m=k(()=>r.view.turn===t.seat?r.view.duty:null);var h=r4(),g=M(h),_=e=>{var n=E2(),i=P(n,!0);I(e=>W(i,e),[()=>X(r.view.seats[t.seat].alive?`table-hand-empty`:`table-hand-out`)]),U(e,n)},v=e=>{var t=n4();let n;q(t,23,()=>z(o),e=>e.key,(e,t,n)=>{let r=k(()=>z(p)&&i.choicesOf(z(t)).length>0),a=k(()=>i.held?.key===z(t).key),s=k(()=>z(n)===z(o).length-1||z(n)===z(u)-1),c=k(()=>z(f)&&!z(a)&&!z(s)),h=k(()=>fg(z(t).card));var g=t4();let _;var v=M(g);{let e=k(()=>!z(f)||z(a)),n=k(()=>z(c)?z(d):void 0);Tg(v,{get card(){return z(t).card},get rules(){return z(e)},get inSight(){return z(n)}})}var y=F(v,2),b=e=>{var t=e4(),n=P(t,!0);I(e=>W(n,e),[()=>X(`table-duty-short`)]),U(e,t)};G(y,e=>{z(t).card===z(m)&&e(b)}),E(g),mu(g,()=>m2(ug(z(t).card).name)),I(e=>{J(g,1,K({up:z(a),dimmed:z(p)&&!z(r)}),`svelte-1g5tup9`),Y(g,`data-hand-card`,z(t).card),Y(g,`data-playable`,z(r)?``:void 0),Y(g,`data-held`,z(a)?``:void 0),Y(g,`aria-label`,e),Y(g,`aria-pressed`,z(a)),_=gu(g,``,_,{left:`${z(n)%z(u)*z(d)}px`,bottom:z(n)<z(u)&&z(o).length>z(u)?`${z(l)+5}px`:0})},[()=>z(p)&&!z(r)?X(`table-unplayable`,{card:z(h)}):z(h)]),B(`click`,g,e=>{i.tapCard(z(t)),v2(e,i.held!==null)}),U(e,g)}),E(t),I(()=>n=gu(t,``,n,{width:`${(z(u)-1)*z(d)+z(c)}px`,"--card-width":`${z(c)??``}px`,"--card-height":`${z(l)??``}px`,"--card-align":z(f)?`left`:`center`})),U(e,t)};G(g,e=>{z(o).length?z(a)&&e(v,1):e(_)}),E(h),I(e=>Y(h,`aria-label`,e),[()=>X(`table-your-hand`)]),function(e,t,n){la(cd.observe(e,e=>n(e[t])))}(h,`contentRect`,e=>j(a,e)),U(e,h),O()}V([`click`]);var a4=H(`<span class="svelte-iszl6f"><!></span>`);function o4(e,t){var n=a4();hg(M(n),{gallery:`characters`,get name(){return t.character}}),E(n),U(e,n)}var s4=H(`<button class="button svelte-1kz02z9" data-testid="open-table"> </button>`),c4=H(`<button class="button svelte-1kz02z9"> </button>`),l4=H(`<!> <!>`,1),u4=H(`<button><!> </button>`),d4=H(`<button class="button primary svelte-1kz02z9"> </button>`),f4=H(`<button class="button icon quiet svelte-1kz02z9"><!></button>`),p4=H(`<button class="button svelte-1kz02z9"> </button> <!>`,1),m4=H(`<div><!> <!> <!></div>`);function h4(e,t){D(t,!0);let n={hearts:`H`,diamonds:`D`,clubs:`C`,spades:`S`},r=[`offer`,`exchange`],i=$(),{intent:a,live:o}=i,s=k(()=>t.covered?[]:a.buttons),c=k(()=>t.covered?0:a.buttonCount),l=k(()=>r.includes(i.view.decision?.kind??``));function u(e){return e.warning||e.verb===`pass`||e.verb===`call`||e.verb===`event`?!1:e.origin===`aside`?z(s).length===1:e.verb===`end`?i.words.choices.every(t=>t===e||t.warning):e.verb!==`ability`||i.view.decision?.kind!==`play`}var d=m4(),f=M(d),p=e=>{var t=l4(),n=N(t),r=e=>{var t=s4(),n=P(t,!0);I(e=>W(n,e),[()=>X(`table-use-laid`)]),B(`click`,t,e=>{a.toggleTable(),e.detail===0&&_2(`[data-offer][data-playable]`)}),U(e,t)};G(n,e=>{a.tableButton&&e(r)}),q(F(n,2),17,()=>a.powers,e=>e.key,(e,t)=>{var n=c4(),r=P(n,!0);I(e=>{Y(n,`data-power`,z(t).origin),W(r,e)},[()=>X(`table-use-${z(t).origin}`,{name:X(`name-${i.subjectOf(z(t))}`)})]),B(`click`,n,e=>{a.tapCard(z(t)),v2(e,!0)}),U(e,n)}),U(e,t)};G(f,e=>{t.covered||e(p)});var m=F(f,2);q(m,17,()=>z(s),e=>e.move,(e,t)=>{var r=u4(),i=M(r),o=e=>{_g(e,{get suit(){return n[z(t).word]}})};G(i,e=>{z(t).word&&n[z(t).word]&&e(o)});var s=F(i);E(r),I((e,n)=>{J(r,1,e,`svelte-1kz02z9`),Y(r,`data-move`,z(t).move),W(s,` ${n??``}`)},[()=>K([`button`,{primary:u(z(t)),danger:z(t).verb===`pass`&&!z(l)}]),()=>Cp(z(t).label)]),B(`click`,r,()=>a.choose(z(t))),U(e,r)});var h=F(m,2),g=e=>{var t=d4(),n=P(t,!0);I(e=>W(n,e),[()=>X(`table-back`)]),B(`click`,t,()=>o.comeBack()),U(e,t)},_=e=>{var t=f4();Z(M(t),{name:`close`}),E(t),I(e=>Y(t,`aria-label`,e),[()=>X(`table-put-back`)]),B(`click`,t,()=>a.clear()),U(e,t)},v=e=>{var n=p4(),r=N(n),a=P(r,!0),s=F(r,2),c=e=>{var t=d4(),n=P(t,!0);I(e=>W(n,e),[()=>X(`table-again`)]),B(`click`,t,()=>o.again()),U(e,t)};G(s,e=>{i.state.you&&e(c)}),I(e=>W(a,e),[()=>X(`table-results`)]),B(`click`,r,function(...e){t.onresults?.apply(this,e)}),U(e,n)},y=e=>{var t=d4(),n=P(t,!0);I(e=>W(n,e),[()=>X(`table-skip`)]),B(`click`,t,()=>o.skip()),U(e,t)};G(h,e=>{t.covered?e(g):a.held&&!z(s).length?e(_,1):t.onresults?e(v,2):i.state.you?.may_skip&&e(y,3)}),E(d),I(()=>J(d,1,K({several:z(c)>1||i.over,many:z(c)>3}),`svelte-1kz02z9`)),U(e,d),O()}V([`click`]);var g4=H(`<span role="timer"><!> </span>`);function _4(e,t){D(t,!0);let n=A(wr(performance.now())),r=k(()=>Math.max(0,Math.ceil((t.deadline-z(n))/1e3)));ua(()=>{t.deadline,j(n,performance.now(),!0);let e=setInterval(()=>j(n,performance.now(),!0),250);return()=>clearInterval(e)});var i=g4(),a=M(i);Z(a,{name:`clock`});var o=F(a);E(i),I((e,t,n)=>{J(i,1,K({hurry:z(r)<=10}),`svelte-10nxq90`),Y(i,`aria-label`,e),W(o,`${t??``}:${n??``}`)},[()=>X(`table-seconds`,{seconds:z(r)}),()=>Math.floor(z(r)/60),()=>String(z(r)%60).padStart(2,`0`)]),U(e,i),O()}var v4=H(`<p class="svelte-wd6ift"> </p>`),y4=H(`<div aria-hidden="true" class="svelte-wd6ift"></div>`);function b4(e,t){D(t,!0);let{live:n,director:r}=$(),i=k(()=>n.story.slice(0,r.shown).filter(e=>e!==null).slice(-3).reverse());var a=y4();q(a,20,()=>z(i),e=>e,(e,t)=>{var n=v4(),r=P(n,!0);I(e=>W(r,e),[()=>Cp(t)]),U(e,n)}),E(a),U(e,a),O()}function x4(e){return{heading:X(`name-${e}`),text:X(`help-${e}`)}}function S4(e){let{intent:t,words:n,view:r}=e,{held:i,refusal:a,model:o}=t;if(o!==null)return x4(r.seats[o].character);if(i){let n=x4(e.subjectOf(i));return a?{...n,refusal:a}:t.options.length?t.victim===null?t.aiming?{...n,step:X(`table-step-target`)}:n:{...n,step:X(`table-step-loot`)}:{...n,refusal:t.obstacle(i,null)}}let s=Cp(n.prompt);if(!e.asked)return{text:s};let c=r.decision?.kind;if(c!==`play`&&c!==`draw`)return{step:t.aiming?X(`table-step-seat`):void 0,text:s,refusal:a};let l=t.aiming?X(`table-step-steal`):void 0,u=X(`table-your-turn`);return{heading:u,step:l,refusal:a,text:s.startsWith(u)?s.slice(u.length).replace(/^\p{P}\s*/u,``):s}}var C4=H(`<span class="face svelte-wlwjlk"><!></span>`),w4=H(`<h2 class="svelte-wlwjlk"> </h2> <p class="svelte-wlwjlk"> </p>`,1),T4=H(`<h2 class="svelte-wlwjlk"> </h2>`),E4=H(`<strong class="svelte-wlwjlk"> </strong>`),e3=H(`<p class="refusal svelte-wlwjlk"> </p>`),t3=H(`<small class="svelte-wlwjlk"> </small>`),n3=H(`<!> <!> <div role="status"><!></div> <!> <p class="text svelte-wlwjlk"> </p> <!>`,1),r3=H(`<div class="slot svelte-wlwjlk"><section data-testid="prompt" tabindex="-1" aria-labelledby="prompt-words"><div class="lead svelte-wlwjlk"><!> <div id="prompt-words" class="words svelte-wlwjlk"><!> <!></div></div> <!></section></div>`);function i3(e,t){D(t,!0);let n=$(),{intent:r,live:i}=n,a=k(()=>S4(n)),o=k(()=>z(a).heading),s=k(()=>z(a).step),c=k(()=>z(a).refusal),l=k(()=>z(a).text),u=k(()=>n.view.decision),d=k(()=>n.me!==null&&n.state.sitters[n.me].covered&&!n.over),f=k(()=>!n.asked&&!r.held&&!n.over&&!z(d)),p=k(()=>n.asked&&!r.held&&z(u)?.source!==null),m=k(()=>z(f)?z(u)?.seat:z(p)?z(u)?.source:null);var h=r3(),g=M(h),_=M(g),v=M(_),y=e=>{var t=C4();o4(M(t),{get character(){return n.view.seats[z(m)].character}}),E(t),U(e,t)};G(v,e=>{typeof z(m)==`number`&&e(y)});var b=F(v,2),x=M(b),S=e=>{_4(e,{get deadline(){return i.deadline}})};G(x,e=>{i.deadline!==null&&!z(d)&&e(S)});var C=F(x,2),ee=e=>{var t=w4(),r=N(t),i=P(r,!0),a=P(F(r,2),!0);I((e,t)=>{W(i,e),W(a,t)},[()=>X(`table-covered`),()=>Cp(n.words.prompt)]),U(e,t)},te=e=>{var t=n3(),r=N(t),i=e=>{var t=T4(),n=P(t,!0);I(()=>W(n,z(o))),U(e,t)};G(r,e=>{z(o)&&e(i)});var a=F(r,2),u=e=>{var t=E4(),n=P(t,!0);I(()=>W(n,z(s))),U(e,t)};G(a,e=>{z(s)&&e(u)});var d=F(a,2),p=M(d),m=e=>{var t=e3(),n=P(t,!0);I(e=>W(n,e),[()=>X(`table-refusal`,{reason:z(c)})]),U(e,t)};G(p,e=>{z(c)&&e(m)}),E(d);var h=F(d,2),g=e=>{b4(e,{})};G(h,e=>{z(f)&&e(g)});var _=F(h,2),v=P(_,!0),y=F(_,2),b=e=>{var t=t3(),n=P(t,!0);I(e=>W(n,e),[()=>X(`table-watching`)]),U(e,t)};G(y,e=>{n.me===null&&z(f)&&e(b)}),I(()=>W(v,z(l))),U(e,t)};G(C,e=>{z(d)?e(ee):e(te,-1)}),E(b),E(_),h4(F(_,2),{get covered(){return z(d)},get onresults(){return t.onresults}}),E(g),E(h),I(()=>{J(g,1,K([`panel`,{calm:z(f),attacked:z(p),reading:r.held||r.model!==null,stacked:!z(d)&&r.buttonCount>1||n.over}]),`svelte-wlwjlk`),Y(g,`data-decision`,n.asked?z(u)?.kind:void 0)}),U(e,h),O()}var a3=ol(`<svg viewBox="0 0 10 22" aria-hidden="true"><path class="tip svelte-12symfm" d="M1.8 9C1.8 5 3 2.2 5 .8 7 2.2 8.2 5 8.2 9z"></path><path class="case svelte-12symfm" d="M1.4 9h7.2v9.5h.7v2.7H.7v-2.7h.7z"></path><path class="shine svelte-12symfm" d="M3.4 10.5v7"></path></svg>`),o3=H(`<span class="svelte-12symfm"></span>`);function s3(e,t){var n=o3();q(n,21,()=>({length:t.most}),El,(e,n,r)=>{var i=a3();I(()=>J(i,0,K({spent:r>=t.life}),`svelte-12symfm`)),U(e,i)}),E(n),U(e,n)}var c3=H(`<i><!></i>`),l3=H(`<div class="lifted svelte-1ozcpm7"><!> <!></div>`),u3=H(`<div class="panel event svelte-1ozcpm7"><span class="svelte-1ozcpm7"><!></span> <h2 class="svelte-1ozcpm7"> </h2> </div>`),d3=H(`<b> </b>`),f3=ol(`<svg class="burst svelte-1ozcpm7" viewBox="-50 -50 100 100"><path d="M0-48l9 26 24-16-9 26 25 4-23 14 17 23-28-8L8 48-4 24l-22 19 3-28-26-3 24-14-16-24 28 6z"></path><circle r="13" class="svelte-1ozcpm7"></circle></svg>`),p3=ol(`<svg class="arrow svelte-1ozcpm7" viewBox="0 0 60 12"><path d="M4 6h48M2 2l6 4-6 4M8 2l6 4-6 4M50 2l9 4-9 4z"></path></svg>`),m3=H(`<span class="shot svelte-1ozcpm7"></span>`),h3=H(`<div class="sprite svelte-1ozcpm7"><!></div>`),g3=H(`<div class="effects svelte-1ozcpm7" aria-hidden="true"></div>`);function _3(e,t){D(t,!0);let{director:n}=$();var r=g3();q(r,20,()=>n.sprites,e=>e,(e,t)=>{let r=k(()=>t.look);var i=h3(),a=M(i),o=e=>{var t=l3();let n;var i=M(t);Tg(i,{get card(){return z(r).card},rules:!1});var a=F(i,2),o=e=>{var t=c3(),n=M(t);{let e=k(()=>z(r).verdict===`good`?`check`:`close`);Z(n,{get name(){return z(e)}})}E(t),I(()=>J(t,1,K(z(r).verdict),`svelte-1ozcpm7`)),U(e,t)};G(a,e=>{z(r).verdict&&e(o)}),E(t),I(()=>n=gu(t,``,n,{"--card-width":`${z(r).width??``}px`})),U(e,t)},s=e=>{var t=u3(),n=M(t);hg(M(n),{gallery:`events`,get name(){return z(r).name}}),E(n);var i=F(n,2),a=P(i,!0),o=F(i);E(t),I((e,t)=>{W(a,e),W(o,` ${t??``}`)},[()=>X(`name-${z(r).name}`),()=>X(`help-${z(r).name}`)]),U(e,t)},c=e=>{var t=d3(),n=P(t,!0);I(()=>{J(t,1,K(z(r).tone),`svelte-1ozcpm7`),W(n,z(r).text)}),U(e,t)},l=e=>{s3(e,{life:1,most:1})},u=e=>{U(e,f3())},d=e=>{U(e,p3())},f=e=>{U(e,m3())};G(a,e=>{z(r).kind===`card`?e(o):z(r).kind===`event`?e(s,1):z(r).kind===`word`?e(c,2):z(r).kind===`bullet`?e(l,3):z(r).kind===`burst`?e(u,4):z(r).kind===`arrow`?e(d,5):e(f,-1)}),E(i),mu(i,()=>function(e){return t=>{let r=t.animate(e.frames,{duration:e.ms,delay:e.delay});r.onfinish=()=>n.remove(e)}}(t)),I(()=>Y(i,`data-sprite`,z(r).kind)),U(e,i)}),E(r),U(e,r),O()}var v3=H(`<em class="svelte-7hzjuh"><!> </em>`),y3=H(`<li><span><!></span> <span class="who svelte-7hzjuh"><b class="svelte-7hzjuh"><bdi> </bdi></b> <span class="svelte-7hzjuh"> </span></span> <!> <span class="badge svelte-7hzjuh"><!></span></li>`),b3=H(`<p role="status" class="svelte-7hzjuh"> </p>`),x3=H(`<button class="button primary svelte-7hzjuh"> </button>`),S3=H(`<div class="shade svelte-7hzjuh"><section class="panel svelte-7hzjuh" data-testid="ending" tabindex="-1" aria-labelledby="ending-title"><header class="svelte-7hzjuh"><span class="emblem svelte-7hzjuh"><!></span> <h2 id="ending-title" class="svelte-7hzjuh"> </h2> <p class="svelte-7hzjuh"> </p></header> <ul class="svelte-7hzjuh"></ul> <footer class="svelte-7hzjuh"><!> <button class="button svelte-7hzjuh"> </button> <!></footer></section></div>`);function C3(e,t){D(t,!0);let n=(e,t=f)=>{let n=k(()=>z(c)[t()]),r=k(()=>z(n).character),a=k(()=>z(n).role),o=k(()=>z(n).alive);var l=y3(),u=M(l);o4(M(u),{get character(){return z(r)}}),E(u);var d=F(u,2),p=M(d),m=P(M(p),!0);E(p);var h=P(F(p,2),!0);E(d);var g=F(d,2),_=e=>{var t=v3(),n=M(t);Z(n,{name:`star`});var r=F(n,1,!0);E(t),I(e=>W(r,e),[()=>X(`table-winner`)]),U(e,t)},v=k(()=>z(s).includes(t()));G(g,e=>{z(v)&&e(_)});var y=F(g,2),b=M(y);{let e=k(()=>z(a)??``);hg(b,{gallery:`roles`,get name(){return z(e)}})}E(y),E(l),I((e,t,n)=>{J(l,1,e,`svelte-7hzjuh`),J(u,1,K([`face`,{out:!z(o)}]),`svelte-7hzjuh`),W(m,t),W(h,n)},[()=>K({won:z(s).includes(t())}),()=>i.nameOf(t()),()=>X(`table-ending-line`,{role:X(`name-${z(a)}`),you:t()===i.me?`yes`:`no`,alive:z(o)?`yes`:`no`})]),U(e,l)},r={law:`sheriff`,outlaws:`outlaw`},i=$(),a=k(()=>i.view),o=k(()=>z(a).winner),s=k(()=>z(a).winners),c=k(()=>z(a).seats),l=k(()=>z(o)??``),u=k(()=>[...z(c).keys()].filter(e=>!z(s).includes(e)));gd(()=>void _2(`[data-testid=ending]`));var d=S3(),p=M(d),m=M(p),h=M(m),g=M(h);{let e=k(()=>r[z(l)]??z(l));hg(g,{gallery:`roles`,get name(){return z(e)}})}E(h);var _=F(h,2),v=P(_,!0),y=P(F(_,2),!0);E(m);var b=F(m,2);q(b,20,()=>[...z(s),...z(u)],e=>e,(e,t)=>{n(e,()=>t)}),E(b);var x=F(b,2),S=M(x),C=e=>{var t=b3(),n=P(t,!0);I(e=>W(n,e),[()=>X(`table-next-open`)]),U(e,t)};G(S,e=>{i.state.next&&e(C)});var ee=F(S,2),te=P(ee,!0),ne=F(ee,2),re=e=>{var t=x3(),n=P(t,!0);I(e=>W(n,e),[()=>X(`table-again`)]),B(`click`,t,()=>i.live.again()),U(e,t)},ie=e=>{var t=x3(),n=P(t,!0);I(e=>W(n,e),[()=>X(`table-next-follow`)]),B(`click`,t,()=>th(`/t/${i.state.next}`)),U(e,t)};G(ne,e=>{i.state.you?e(re):i.state.next&&e(ie,1)}),E(x),E(p),E(d),I((e,t,n)=>{W(v,e),W(y,t),W(te,n)},[()=>X(`table-ending-title`,{side:z(l)}),()=>Cp(i.words.prompt),()=>X(`table-see-table`)]),B(`click`,ee,function(...e){t.onclose?.apply(this,e)}),U(e,d),O()}V([`click`]);function w3({view:e,over:t}){return t?null:e.suit?X(`table-named-suit`,{suit:X(`table-suit-${e.suit}`)}):e.duty?X(`table-duty`,{card:dg(e.duty)}):e.extra_turn?X(`table-extra-turn`):null}var T3=H(`<mark class="svelte-1lzz323"> </mark>`),E3=H(`<span class="now svelte-1lzz323"><i class="svelte-1lzz323"><!></i> <span class="words svelte-1lzz323"><b class="svelte-1lzz323"> </b> <!> </span></span>`),e6=H(`<span class="next svelte-1lzz323"><i class="svelte-1lzz323"><!></i> <span class="words svelte-1lzz323"><small class="svelte-1lzz323"> </small> <b> </b> <span class="help svelte-1lzz323"> </span></span></span>`),t6=H(`<div class="svelte-1lzz323"><button data-testid="events" data-anchor="event"><!> <!></button></div>`);function n6(e,t){D(t,!0);let n=$(),r=k(()=>n.view),i=k(()=>z(r).event),a=k(()=>z(r).next_event),o=k(()=>w3(n)),s=k(()=>z(i)??z(a)??``);var c=t6(),l=M(c),u=M(l);vl(u,()=>z(i),e=>{var t=E3(),n=M(t);hg(M(n),{gallery:`events`,get name(){return z(s)}}),E(n);var r=F(n,2),a=M(r),c=P(a,!0),l=F(a,2),u=e=>{var t=T3(),n=P(t,!0);I(()=>W(n,z(o))),U(e,t)};G(l,e=>{z(o)&&e(u)});var d=F(l);E(r),E(t),I((e,t)=>{W(c,e),W(d,` ${t??``}`)},[()=>z(i)?X(`name-${z(s)}`):X(`table-event-coming`,{name:X(`name-${z(s)}`)}),()=>X(`help-${z(s)}`)]),U(e,t)});var d=F(u,2),f=e=>{var t=e6(),n=M(t);hg(M(n),{gallery:`events`,get name(){return z(a)}}),E(n);var r=F(n,2),i=M(r),o=P(i,!0),s=F(i,2),c=P(s,!0),l=P(F(s,2),!0);E(r),E(t),I((e,t,n)=>{W(o,e),W(c,t),W(l,n)},[()=>X(`table-event-next`),()=>X(`name-${z(a)}`),()=>X(`help-${z(a)}`)]),U(e,t)};G(d,e=>{z(i)&&z(a)&&e(f)}),E(l),E(c),I(()=>J(l,1,K({coming:!z(i)}),`svelte-1lzz323`)),B(`click`,l,()=>n.sheet={kind:`events`}),U(e,c),O()}V([`click`]),new ny(()=>window.scrollX,e=>Sc(window,`scroll`,e)),new ny(()=>window.scrollY,e=>Sc(window,`scroll`,e));var r6=new ny(()=>window.innerWidth,e=>Sc(window,`resize`,e));new ny(()=>window.innerHeight,e=>Sc(window,`resize`,e)),new ny(()=>window.outerWidth,e=>Sc(window,`resize`,e)),new ny(()=>window.outerHeight,e=>Sc(window,`resize`,e)),new ny(()=>window.screenLeft,e=>{let t=window.screenLeft,n=requestAnimationFrame(function r(){n=requestAnimationFrame(r),t!==(t=window.screenLeft)&&e()});return()=>{cancelAnimationFrame(n)}}),new ny(()=>window.screenTop,e=>{let t=window.screenTop,n=requestAnimationFrame(function r(){n=requestAnimationFrame(r),t!==(t=window.screenTop)&&e()});return()=>{cancelAnimationFrame(n)}}),new ny(()=>navigator.onLine,e=>{let t=Sc(window,`online`,e),n=Sc(window,`offline`,e);return()=>{t(),n()}});var i6=H(`<div class="panel svelte-10x75fb" role="tooltip"><h3 class="svelte-10x75fb"> </h3> </div>`);function a6(e,t){D(t,!0);let n=A(0);var r=sl(),i=N(r),a=e=>{let t=k(()=>p2.shown),r=k(()=>z(t).name),i=k(()=>z(t).box),a=k(()=>(r6.current??0)-260-10);var o=i6();let s;var c=M(o),l=P(c,!0),u=F(c);E(o),I((e,t,r)=>{s=gu(o,``,s,{width:`260px`,left:e,top:`${z(i).top>z(n)+20?z(i).top-z(n)-10:z(i).bottom+10}px`}),W(l,t),W(u,` ${r??``}`)},[()=>`${Math.max(10,Math.min(z(a),z(i).x+(z(i).width-260)/2))}px`,()=>X(`name-${z(r)}`),()=>X(`help-${z(r)}`)]),ud(o,`offsetHeight`,e=>j(n,e)),U(e,o)};G(i,e=>{p2.shown&&e(a)}),U(e,r),O()}var o6=H(`<div class="visually-hidden" aria-live="polite"><p> </p> <p> </p></div>`);function s6(e,t){D(t,!0);let n=$(),r=A(``);gd(()=>n.live.onEvents(e=>{let t=n.live.story.slice(-e.length).filter(e=>e!==null);t.length&&j(r,t.map(Cp).join(` `),!0)}));var i=o6(),a=M(i),o=P(a,!0),s=P(F(a,2),!0);E(i),I(e=>{W(o,z(r)),W(s,e)},[()=>n.asked?Cp(n.words.prompt):``]),U(e,i),O()}var c6=ol(`<path class="edge svelte-1w0s9hw"></path><path class="dashes svelte-1w0s9hw"></path>`,1),l6=ol(`<g><!><path class="head svelte-1w0s9hw"></path></g>`),u6=ol(`<svg aria-hidden="true" class="svelte-1w0s9hw"><!></svg>`);function d6(e,t){D(t,!0);let n=$(),r,i=A(null);ua(()=>{t.layout;let{seat:e,source:r=null,kind:o}=n.pending??{};j(i,r===null||r===e||o===`dying`?null:a(r,e),!0)});function a(e,n){let i=r.getBoundingClientRect(),[a,o]=[e,n].map(e=>r.parentElement.querySelector(`[data-seat="${e}"]`).getBoundingClientRect()),[s,c]=[o.x-a.x,o.y-a.y],l=Math.min((a.width/2+t.unit/2)/Math.abs(s),(a.height/2+t.unit/2)/Math.abs(c));return{x:a.x+a.width/2+s*l-i.x,y:a.y+a.height/2+c*l-i.y,length:Math.hypot(s,c)*Math.max(0,1-2*l)/t.unit,angle:Math.atan2(c,s)*180/Math.PI}}var o=u6(),s=M(o),c=e=>{let n=k(()=>z(i).x),r=k(()=>z(i).y),a=k(()=>z(i).length),o=k(()=>z(i).angle);var s=l6(),c=M(s),l=e=>{var t=c6(),n=N(t),r=F(n);I(()=>{Y(n,`d`,`M0 0H${z(a)-1.2}`),Y(r,`d`,`M0 0H${z(a)-1.2}`)}),U(e,t)};G(c,e=>{z(a)>1.5&&e(l)});var u=F(c);E(s),I(()=>{Y(s,`transform`,`translate(${z(n)??``} ${z(r)??``}) rotate(${z(o)??``}) scale(${t.unit??``})`),Y(u,`d`,`M${z(a)??``} 0l-1.4-.75.3.75-.3.75z`)}),U(e,s)};G(s,e=>{z(i)&&e(c)}),E(o),fd(o,e=>r=e,()=>r),U(e,o),O()}var f6=H(`<span class="svelte-254s4"> </span>`);function p6(e,t){D(t,!0);let{live:n,director:r}=$(),i=k(()=>n.story.findLastIndex((e,t)=>e!==null&&t<r.shown)),a=k(()=>n.story[z(i)]);var o=sl();vl(N(o),()=>z(i),e=>{var t=f6(),n=P(t,!0);I(e=>W(n,e),[()=>z(a)?Cp(z(a)):``]),U(e,t)}),U(e,o),O()}var m6=H(`<span class="svelte-1rbpdla"> </span>`),h6=H(`<button></button>`),g6=H(`<p class="svelte-1rbpdla"><!></p>`),_6=H(`<div data-anchor="centre"><div><div class="deck svelte-1rbpdla" role="img" data-anchor="deck"><!> <b class="svelte-1rbpdla"> </b></div> <button data-anchor="discard"><!></button></div> <!> <!></div>`);function v6(e,t){D(t,!0);let n=$(),r=k(()=>n.view),i=k(()=>z(r).deck_size),a=k(()=>z(r).discard),o=k(()=>z(r).aside),s=k(()=>n.director.discardTop),c=k(()=>z(s)&&ug(z(s)).name),l=k(()=>z(o).length>0&&!n.asked);var u=_6(),d=M(u),f=M(d),p=M(f);Tg(p,{});var m=P(F(p,2),!0);E(f);var h=F(f,2),g=M(h),_=e=>{Tg(e,{get card(){return z(s)},rules:!1})},v=e=>{var t=m6(),n=P(t,!0);I(e=>W(n,e),[()=>X(`table-discards`)]),U(e,t)};G(g,e=>{z(s)?e(_):e(v,-1)}),E(h),mu(h,()=>z(c)&&m2(z(c))),E(d);var y=F(d,2),b=e=>{var t=h6();q(t,21,()=>a2(z(o),`aside`),({card:e,key:t})=>t,(e,t)=>{let n=()=>z(t).card;Tg(e,{get card(){return n()},rules:!1})}),E(t),I(e=>{J(t,1,K([`aside`,{many:z(o).length>6}]),`svelte-1rbpdla`),Y(t,`aria-label`,e)},[()=>X(`table-on-offer`)]),B(`click`,t,()=>n.sheet={kind:`aside`}),U(e,t)};G(y,e=>{z(l)&&e(b)});var x=F(y,2),S=e=>{var t=g6();p6(M(t),{}),E(t),U(e,t)};G(x,e=>{t.caption&&e(S)}),E(u),I((e,n)=>{J(u,1,K([`centre`,{wide:t.wide,low:t.low}]),`svelte-1rbpdla`),J(d,1,K([`piles`,{hidden:z(l)}]),`svelte-1rbpdla`),Y(f,`aria-label`,e),W(m,z(i)),J(h,1,K([`discard`,{deep:z(a).length>1}]),`svelte-1rbpdla`),Y(h,`aria-label`,n)},[()=>X(`table-deck`,{count:z(i)}),()=>X(`table-discard-button`,{count:z(a).length,card:z(s)?dg(z(s)):``})]),B(`click`,h,()=>n.sheet={kind:`discard`}),U(e,u),O()}V([`click`]);var y6=H(`<i class="svelte-pmr5ql"><!></i>`),b6=H(`<b class="svelte-pmr5ql"> </b>`),x6=H(`<span class="slot svelte-pmr5ql"><span><!> <!></span></span>`),S6=H(`<em class="svelte-pmr5ql"> </em>`),C6=H(`<span class="row svelte-pmr5ql"><!> <!></span>`),w6=H(`<span></span>`);function T6(e,t){D(t,!0);let n=$(),{intent:r}=n,i=k(()=>n.view.seats[t.seat]),a=k(()=>z(i).table),o=k(()=>z(i).table_off),s=k(()=>a2(z(a),`table`)),c=k(()=>z(s).length>3),l=k(()=>Math.ceil(z(s).length/2)),u=k(()=>t.beside&&z(c)?[z(s).slice(0,z(l)),z(s).slice(z(l))]:[z(s)]),d=k(()=>t.seat===n.me),f=k(()=>n.view.turn===t.seat?n.view.fresh:[]);var p=w6();q(p,21,()=>z(u),El,(e,n)=>{var i=C6(),a=M(i);q(a,17,()=>z(n),e=>e.key,(e,t)=>{let n=k(()=>cg(ug(z(t).card).name)),i=k(()=>z(n).name),a=k(()=>z(n).border),s=k(()=>z(n).range),c=k(()=>z(f).includes(z(t).card)),l=k(()=>z(d)&&r.choicesOf(z(t)).length>0);var u=x6(),p=M(u),m=M(p);hg(m,{gallery:`cards`,get name(){return z(i)}});var h=F(m,2),g=e=>{var t=y6();Z(M(t),{name:`off`}),E(t),U(e,t)},_=e=>{var t=y6();Z(M(t),{name:`wait`}),E(t),U(e,t)},v=e=>{var t=b6(),n=P(t,!0);I(()=>W(n,z(s))),U(e,t)};G(h,e=>{z(o)?e(g):z(c)?e(_,1):z(s)!==null&&e(v,2)}),E(p),mu(p,()=>m2(z(i))),E(u),I(()=>{J(p,1,K([`chip`,z(a),{waiting:z(c),ready:z(l),up:z(d)&&r.held?.key===z(t).key}]),`svelte-pmr5ql`),Y(p,`data-laid`,z(t).card),Y(p,`data-waiting`,z(c)?``:void 0)}),U(e,u)});var c=F(a,2),l=e=>{var t=S6(),n=P(t,!0);I(()=>W(n,z(s).length)),U(e,t)};G(c,e=>{!t.beside&&z(s).length>5&&e(l)}),E(i),U(e,i)}),E(p),I(()=>J(p,1,K([`laid`,{beside:t.beside,crowded:z(c),off:z(o)}]),`svelte-pmr5ql`)),U(e,p),O()}var E6=H(`<button data-testid="near-table" class="svelte-1h6038t"><!></button>`);function eb(e,t){D(t,!0);let n=$(),{intent:r}=n,i=k(()=>a2(n.view.seats[t.seat].table,`table`));function a(e){let a=r.choicesAt(t.seat).length>0;if(t.seat!==n.me||!n.asked||a)return r.tapSeat(t.seat);let o=e.target.closest(`[data-laid]`),s=z(i).find(({card:e})=>e===o?.dataset.laid);if(s&&(t.wide||z(i).length<=6))return r.tapCard(s);r.toggleTable(),e.detail===0&&_2(`[data-offer][data-playable]`,`[data-offer]`)}var o=sl(),s=N(o),c=e=>{var n=E6();T6(M(n),{get seat(){return t.seat},beside:!0}),E(n),I(e=>Y(n,`aria-label`,e),[()=>X(`table-in-play-list`,{cards:wp(z(i).map(({card:e})=>dg(e)))})]),B(`click`,n,a),U(e,n)};G(s,e=>{z(i).length&&e(c)}),U(e,o),O()}V([`click`]);var tb=[.5,1],nb={3:[[.04,.14]],4:[[0,.44],[.5,.02]],5:[[0,.52],[.14,.06]],6:[[0,.64],[0,.29],[.5,0]],7:[[0,.665],[0,.333],[.2,0]],8:[[0,.665],[0,.333],[0,0],[.5,0]]},rb={3:[[.08,.12]],4:[[.02,.42],[.5,0]],5:[[.01,.52],[.25,0]],6:[[.02,.62],[.1,.1],[.5,0]],7:[[.02,.64],[.01,.2],[.335,0]],8:[[.01,.66],[0,.33],[.17,0],[.5,0]]},ib=H(`<span class="badge svelte-12w886r"><!></span> <b class="svelte-12w886r"> </b> <span class="goal svelte-12w886r"> </span> <i class="svelte-12w886r"><!></i> <span class="visually-hidden svelte-12w886r"> </span>`,1),ab=H(`<!> <span class="svelte-12w886r"> </span>`,1),ob=H(`<button data-testid="role"><!></button>`);function sb(e,t){D(t,!0);let n=$(),r=k(()=>n.roleCovered?null:n.view.seats[t.seat].role),i=k(()=>{let e=n.words.goal;return!z(r)||!e?``:t.large?Cp(e):Sp(`table-${e.id}`)?X(`table-${e.id}`):X(`table-goal-${z(r)}`)});var a=ob(),o=M(a),s=e=>{var t=ib(),n=N(t);hg(M(n),{gallery:`roles`,get name(){return z(r)}}),E(n);var a=F(n,2),o=P(a,!0),s=F(a,2),c=P(s,!0),l=F(s,2);Z(M(l),{name:`covered`}),E(l);var u=P(F(l,2),!0);I((e,t,n)=>{W(o,e),W(c,z(i)),Y(l,`title`,t),W(u,n)},[()=>X(`name-${z(r)}`),()=>X(`table-cover`),()=>X(`table-cover`)]),U(e,t)},c=e=>{var t=ab(),n=N(t);Z(n,{name:`eye`});var r=P(F(n,2),!0);I(e=>W(r,e),[()=>X(`table-uncover`)]),U(e,t)};G(o,e=>{z(r)?e(s):e(c,-1)}),E(a),I(()=>J(a,1,K({covered:!z(r),large:t.large}),`svelte-12w886r`)),B(`click`,a,()=>n.toggleCover()),U(e,a),O()}V([`click`]);function cb(e,t){let{character:n,alive:r,life:i,max_life:a,hand_size:o,table:s,distance:c}=e.view.seats[t],{ghost:l,copying:u,table_off:d}=e.view.seats[t],f=lb(e,t),p=s.filter(t=>e.view.fresh.includes(t)).map(dg),m=e.state.sitters[t],h=e.roleOf(t),g=e.markOf(t);return[e.nameOf(t),t===e.me&&X(`table-you`),m.name&&X(`name-${n}`),h&&X(`name-${h}`),f&&X(`table-hunt-${f}`),l&&X(`table-ghost`),u&&X(`table-copying`,{name:X(`name-${u}`)}),e.muted(t)&&X(`table-muted-short`),g&&X(`table-suspected`,{role:X(`name-${g}`)}),r?X(`table-life`,{life:Math.max(0,i),most:a}):X(`table-out`),r&&X(`table-hand-size`,{count:o}),c&&X(`table-distance`,{distance:c}),s.length&&X(`table-in-play-list`,{cards:wp(s.map(dg))}),s.length&&d&&X(`table-off-short`),p.length&&X(`table-waiting-list`,{cards:wp(p)}),!e.over&&e.view.turn===t&&X(`table-has-turn`),ub(e,t)&&X(`table-${ub(e,t)}`)].filter(Boolean).join(`. `)}function lb({me:e,words:t,over:n},r){return e===null||n?null:t.quarries[e]===r?`quarry`:t.quarries[r]===e?`hunter`:null}function ub(e,t){let{kind:n,covered:r,connected:i}=e.state.sitters[t];return n!==`person`||e.over?null:r?`bot`:i?null:`away`}var db=H(`<b class="svelte-1wnz4k">?</b>`),fb=H(`<span><!> <!></span>`);function pb(e,t){D(t,!0);let n=hd(t,`guess`,3,!1),r=$();var i=fb(),a=M(i);hg(a,{gallery:`roles`,get name(){return t.role}});var o=F(a,2),s=e=>{U(e,db())};G(o,e=>{n()&&e(s)}),E(i),mu(i,()=>!r.trio&&m2(t.role)),I(()=>{J(i,1,K({guess:n()}),`svelte-1wnz4k`),Y(i,`data-role`,t.role)}),U(e,i),O()}var mb=H(`<span class="bars svelte-1szf8dc"></span>`),hb=H(`<span class="absent svelte-1szf8dc"> </span>`),gb=H(`<span class="corner muted svelte-1szf8dc"><!></span>`),_b=H(`<span class="corner svelte-1szf8dc"><!></span>`),vb=H(`<span class="sight svelte-1szf8dc"><!></span>`),yb=H(`<span><!></span> <!> <!> <!> <!> <!>`,1);function bb(e,t){D(t,!0);let n=$(),r=k(()=>n.view.seats[t.seat]),i=k(()=>z(r).character),a=k(()=>z(r).table),o=k(()=>z(r).copying),s=k(()=>z(r).ghost),c=k(()=>n.publicRoleOf(t.seat)),l=k(()=>n.markOf(t.seat)),u=k(()=>ub(n,t.seat));var d=yb(),f=N(d);o4(M(f),{get character(){return z(i)}}),E(f),mu(f,()=>m2(z(i)));var p=F(f,2),m=e=>{U(e,mb())},h=k(()=>z(a).some(e=>e.startsWith(`jail:`)));G(p,e=>{z(h)&&e(m)});var g=F(p,2),_=e=>{var t=hb(),n=P(t,!0);I(e=>W(n,e),[()=>X(`table-${z(u)}-short`)]),U(e,t)},v=e=>{var t=hb(),n=P(t,!0);I(e=>W(n,e),[()=>X(`table-ghost`)]),U(e,t)};G(g,e=>{z(u)?e(_):z(s)&&e(v,1)});var y=F(g,2),b=e=>{var t=gb();Z(M(t),{name:`off`}),E(t),I(e=>Y(t,`title`,e),[()=>X(`table-muted`)]),U(e,t)},x=k(()=>n.muted(t.seat)),S=e=>{var t=_b();o4(M(t),{get character(){return z(o)}}),E(t),mu(t,()=>m2(z(o))),U(e,t)};G(y,e=>{z(x)?e(b):z(o)&&!t.out&&e(S,1)});var C=F(y,2),ee=e=>{pb(e,{get role(){return z(c)}})},te=e=>{pb(e,{get role(){return z(l)},guess:!0})};G(C,e=>{z(c)?e(ee):z(l)&&e(te,1)});var ne=F(C,2),re=e=>{var t=vb();Z(M(t),{name:`sight`}),E(t),U(e,t)};G(ne,e=>{t.lit&&e(re)}),I(()=>J(f,1,K([`portrait`,{out:t.out,ghost:z(s)}]),`svelte-1szf8dc`)),U(e,d),O()}var xb=H(`<span class="turn svelte-5lac7x"><!> </span>`),Sb=H(`<span class="turn svelte-5lac7x"> </span>`),Cb=H(`<span class="dots svelte-5lac7x"><i class="svelte-5lac7x"></i><i class="svelte-5lac7x"></i><i class="svelte-5lac7x"></i></span>`);function wb(e,t){D(t,!0);let n=$(),r=k(()=>n.pending?.seat===t.seat),i=k(()=>n.turn===t.seat);var a=sl(),o=N(a),s=e=>{var t=xb(),n=M(t);Z(n,{name:`star`});var r=F(n,1,!0);E(t),I(e=>W(r,e),[()=>X(`table-winner`)]),U(e,t)},c=k(()=>n.view.winners.includes(t.seat)),l=e=>{var t=Sb(),n=P(t,!0);I(e=>W(n,e),[()=>X(`table-flag-turn`)]),U(e,t)},u=e=>{U(e,Cb())};G(o,e=>{z(c)?e(s):z(i)?e(l,1):z(r)&&e(u,2)}),U(e,a),O()}var Tb=H(`<span class="svelte-djdeew"><!> </span>`),Eb=H(`<span class="distance svelte-djdeew"><!> </span>`),e8=H(`<!> <span class="counts svelte-djdeew"><span class="svelte-djdeew"><!> </span> <!></span>`,1),t8=H(`<span class="was svelte-djdeew"> <small class="svelte-djdeew"> </small></span>`),n8=H(`<span> </span>`),r8=H(`<button><span class="plaque svelte-djdeew"><span class="name svelte-djdeew"><!> <bdi class="svelte-djdeew"> </bdi></span> <span class="face svelte-djdeew"><!></span> <!> <!></span> <!> <!> <!></button>`);function i8(e,t){D(t,!0);let n=$(),{intent:r,director:i}=n,a=k(()=>n.view.seats[t.seat]),o=k(()=>z(a).alive||i.yetToFall(t.seat)),s=k(()=>n.roleOf(t.seat)),c=k(()=>ub(n,t.seat)),l=k(()=>lb(n,t.seat)),u=k(()=>r.choicesAt(t.seat)),d=k(()=>z(u).length>0),f=k(()=>z(u).length===1?`${Cp(z(u)[0].label)}. `:``),p=k(()=>t.seat===n.me&&!n.state.sitters[t.seat].name);var m=r8(),h=M(m),g=M(h),_=M(g),v=e=>{Z(e,{get name(){return z(c)}})};G(_,e=>{z(c)&&e(v)});var y=P(F(_,2),!0);E(g);var b=F(g,2),x=M(b);{let e=k(()=>!z(o));bb(x,{get seat(){return t.seat},get lit(){return z(d)},get out(){return z(e)}})}E(b);var S=F(b,2),C=e=>{var r=e8(),o=N(r);{let e=k(()=>z(a).life+i.lifeOwed(t.seat));s3(o,{get life(){return z(e)},get most(){return z(a).max_life}})}var s=F(o,2),c=M(s),l=M(c);Z(l,{name:`hand`});var u=F(l,1,!0);E(c);var d=F(c,2),f=e=>{var t=Tb(),n=M(t);Z(n,{name:`sight`});var r=F(n,1,!0);E(t),I(e=>{Y(t,`title`,e),W(r,z(a).reach)},[()=>X(`table-range`,{range:z(a).reach})]),U(e,t)},p=e=>{var t=Eb(),n=M(t);Z(n,{name:`distance`});var r=F(n,1,!0);E(t),I(e=>{Y(t,`title`,e),W(r,z(a).distance)},[()=>X(`table-distance`,{distance:z(a).distance})]),U(e,t)};G(d,e=>{t.seat===n.me?e(f):z(a).distance&&e(p,1)}),E(s),I(e=>{Y(c,`title`,e),W(u,z(a).hand_size)},[()=>X(`table-hand-size`,{count:z(a).hand_size})]),U(e,r)};G(S,e=>{z(o)&&e(C)});var ee=F(S,2),te=e=>{var t=t8(),n=M(t,!0),r=P(F(n),!0);E(t),I((e,t)=>{W(n,e),W(r,t)},[()=>X(`name-${z(s)}`),()=>X(`table-out`)]),U(e,t)};G(ee,e=>{z(o)||e(te)}),E(h);var ne=F(h,2);wb(ne,{get seat(){return t.seat}});var re=F(ne,2),ie=e=>{var t=n8(),n=P(t,!0);I(e=>{J(t,1,K([`hunt`,z(l)]),`svelte-djdeew`),W(n,e)},[()=>X(`table-hunt-${z(l)}`)]),U(e,t)};G(re,e=>{z(l)&&e(ie)});var ae=F(re,2),oe=e=>{T6(e,{get seat(){return t.seat},beside:!1})};G(ae,e=>{t.bottom||e(oe)}),E(m),I((e,i)=>{J(m,1,K([`seat`,{wide:t.wide,turn:n.turn===t.seat,waited:n.pending?.seat===t.seat,lit:z(d),unlit:r.model===null?r.aiming&&r.held&&!z(d):r.model!==t.seat,out:!z(o),ghost:z(a).ghost,mine:t.seat===n.me}]),`svelte-djdeew`),Y(m,`data-seat`,t.seat),Y(m,`data-targetable`,z(d)?``:void 0),Y(m,`aria-label`,e),W(y,i)},[()=>z(f)+cb(n,t.seat),()=>z(p)?X(`table-you`):n.nameOf(t.seat)]),B(`click`,m,function(e){r.tapSeat(t.seat),v2(e,r.victim!==null||r.model!==null)}),U(e,m),O()}V([`click`]);var a8=H(`<b class="svelte-8i781f"> </b>`),o8=H(`<button><!> <!></button>`),s8=H(`<button data-loot="" class="svelte-8i781f"><!> <!></button>`),c8=H(`<section><h2 class="svelte-8i781f"> </h2> <div class="svelte-8i781f"><!> <!></div></section>`);function l8(e,t){D(t,!0);let n=$(),{intent:r}=n,i=k(()=>n.me!==null&&r.tableShown?n.view.seats[n.me]:null),a=k(()=>r.loot),o=k(()=>z(i)?a2(z(i).table,`table`):n.asked&&!z(a).length?a2(n.view.aside,`aside`):[]),s=k(()=>z(o).length||z(a).length),c=k(()=>{let{victim:e}=r;if(z(i))return X(`table-your-table`);if(e===n.me)return X(`table-loot-own`);if(e!==null)return X(`table-loot`,{name:n.nameOf(e)});let{cause:t,target:a=null}=n.view.decision??{};return a===null?t&&Sp(`name-${t}`)?X(`name-${t}`):X(`table-on-offer`):X(`table-gift`,{name:n.nameOf(a)})});var l=sl(),u=N(l),d=e=>{var t=c8(),l=M(t),u=P(l,!0),d=F(l,2);let f;var p=M(d);q(p,17,()=>z(o),e=>e.key,(e,t)=>{let a=k(()=>r.held?.key===z(t).key),o=k(()=>r.choicesOf(z(t)).length>0);var s=o8(),c=M(s);Tg(c,{get card(){return z(t).card}});var l=F(c,2),u=e=>{var t=a8(),n=P(t,!0);I(e=>W(n,e),[()=>X(`table-waiting`)]),U(e,t)},d=k(()=>z(i)&&n.view.fresh.includes(z(t).card));G(l,e=>{z(d)&&e(u)}),E(s),mu(s,()=>m2(ug(z(t).card).name)),I(e=>{J(s,1,K({up:z(a),dimmed:!z(o)}),`svelte-8i781f`),Y(s,`data-playable`,z(o)?``:void 0),Y(s,`data-offer`,z(t).card),Y(s,`data-held`,z(a)?``:void 0),Y(s,`aria-label`,e),Y(s,`aria-pressed`,z(a))},[()=>z(o)?fg(z(t).card):X(`table-unplayable`,{card:fg(z(t).card)})]),B(`click`,s,e=>{r.tapCard(z(t)),v2(e,r.held!==null)}),U(e,s)}),q(F(p,2),17,()=>z(a),e=>e.move,(e,t)=>{let i=k(()=>z(t).target_card);var a=s8(),o=M(a);Tg(o,{get card(){return z(i)}});var s=F(o,2),c=e=>{var r=a8(),i=P(r,!0);I(e=>W(i,e),[()=>X(`table-loot-hand`,{count:n.view.seats[z(t).target].hand_size})]),U(e,r)};G(s,e=>{z(i)||e(c)}),E(a),mu(a,()=>z(i)&&m2(ug(z(i)).name)),I(e=>{Y(a,`data-offer`,z(i)??`hand`),Y(a,`data-move`,z(t).move),Y(a,`aria-label`,e)},[()=>Cp(z(t).label)]),B(`click`,a,()=>r.choose(z(t))),U(e,a)}),E(d),E(t),I(e=>{J(t,1,K({few:z(s)<=3,several:z(s)>3&&z(s)<=5,many:z(s)>8}),`svelte-8i781f`),Y(t,`aria-label`,z(c)),W(u,z(c)),f=gu(d,``,f,{"--columns":e})},[()=>z(s)>4?Math.ceil(z(s)/2):z(s)]),U(e,t)};G(u,e=>{z(s)&&e(d)}),U(e,l),O()}V([`click`]);var u8=H(`<div class="place svelte-t0w6np"><!></div>`),d8=H(`<section><div class="baize svelte-t0w6np"></div> <!> <!> <!> <!> <!> <!></section>`);function f8(e,t){D(t,!0);let n=$(),r=A(0),i=A(0),a=k(()=>n.view.seats.length),o=k(()=>z(r)>=640&&z(r)>z(i)*1.3),s=k(()=>function(e,t,n){let r=n?Math.min(e/54,t/29):Math.min(e/31.5,t/33);return Math.max(12,Math.min(24,r))}(z(r),z(i),z(o))),c=k(()=>function(e,t){let n=(t?rb:nb)[e],r=n.filter(([e])=>e<.5).map(([e,t])=>[1-e,t]);return[tb,...n,...r.reverse()]}(z(a),z(o))),l=k(()=>n.me??0);var u=d8();let d;var f=F(M(u),2);{let e=k(()=>!z(o)&&z(i)<380);v6(f,{get wide(){return z(o)},get caption(){return t.caption},get low(){return z(e)}})}var p=F(f,2);d6(p,{get layout(){return`${z(r)??``} ${z(i)??``}`},get unit(){return z(s)}});var h=F(p,2);q(h,17,()=>z(c),El,(e,t,n)=>{let r=St(()=>m(z(t),2)),i=()=>z(r)[0],s=()=>z(r)[1];var c=u8();let u;var d=M(c);{let e=k(()=>(z(l)+n)%z(a));i8(d,{get seat(){return z(e)},bottom:n===0,get wide(){return z(o)}})}E(c),I(()=>u=gu(c,``,u,{"--x":i(),"--y":s()})),U(e,c)});var g=F(h,2);eb(g,{get seat(){return z(l)},get wide(){return z(o)}});var _=F(g,2),v=e=>{{let t=k(()=>z(s)>=16);sb(e,{get seat(){return n.me},get large(){return z(t)}})}};G(_,e=>{n.me!==null&&e(v)}),l8(F(_,2),{}),E(u),I(e=>{J(u,1,K([`ring`,{wide:z(o),low:!z(o)&&z(i)<380}]),`svelte-t0w6np`),Y(u,`aria-label`,e),d=gu(u,``,d,{"font-size":`${z(s)??``}px`})},[()=>X(`table-seats`)]),ud(u,`clientWidth`,e=>j(r,e)),ud(u,`clientHeight`,e=>j(i,e)),U(e,u),O()}var p8=H(`<button class="button person svelte-18fkvl8"> </button>`),m8=H(`<p class="help svelte-18fkvl8"> </p> <!>`,1),h8=H(`<p class="hint"> </p>`),g8=H(`<div class="stack"><!> <div class="folds svelte-18fkvl8"><!> <!> <!></div> <div class="field svelte-18fkvl8"><a class="button" href="/"> </a> <!></div></div>`);function _8(e,t){D(t,!0);let n=k(()=>t.live.state),r=k(()=>z(n)?.you?.host&&z(n).status===`playing`),i=k(()=>(z(n)?.sitters??[]).map((e,t)=>({...e,seat:t})).filter(({kind:e,seat:t})=>e===`person`&&t!==z(n)?.you?.seat).filter(({seat:e})=>z(n)?.view?.seats[e].alive));var a=sl(),o=N(a),s=e=>{var a=g8(),o=M(a),s=e=>{Sh(e,{get options(){return z(n).options},onchange:e=>t.live.setOptions(e)})};G(o,e=>{z(r)&&e(s)});var c=F(o,2),l=M(c),u=e=>{{let n=k(()=>X(`cover`));ph(e,{get title(){return z(n)},children:(e,n)=>{var r=m8(),a=N(r),o=P(a,!0);q(F(a,2),17,()=>z(i),({seat:e,name:t,covered:n,connected:r})=>e,(e,n)=>{let r=()=>z(n).seat,i=()=>z(n).name,a=()=>z(n).covered,o=()=>z(n).connected,s=k(()=>i()??X(`seat`,{seat:r()+1}));var c=p8(),l=P(c,!0);I(e=>{c.disabled=a(),W(l,e)},[()=>X(a()?`cover-done`:o()?`cover-person`:`cover-absent`,{name:z(s)})]),B(`click`,c,()=>t.live.cover(r())),U(e,c)}),I(e=>W(o,e),[()=>X(`cover-help`)]),U(e,r)},$$slots:{default:!0}})}};G(l,e=>{z(r)&&z(i).length&&e(u)});var d=F(l,2);{let e=k(()=>X(`invite-watchers`)),t=k(()=>z(n).watchers?[X(`watchers`,{count:z(n).watchers})]:[]);ph(d,{get title(){return z(e)},get summary(){return z(t)},children:(e,t)=>{cv(e,{get invitation(){return z(n).invitation},started:!0})},$$slots:{default:!0}})}pv(F(d,2),{get live(){return t.live},get table(){return z(n)}}),E(c);var f=F(c,2),p=M(f),m=P(p,!0),h=F(p,2),g=e=>{var t=h8(),n=P(t,!0);I(e=>W(n,e),[()=>X(`menu-seat-kept`)]),U(e,t)};G(h,e=>{z(n).you&&z(n).status===`playing`&&e(g)}),E(f),E(a),I(e=>W(m,e),[()=>X(`to-first-page`)]),B(`click`,p,function(...e){rh?.apply(this,e)}),U(e,a)};G(o,e=>{z(n)&&e(s)}),U(e,a),O()}V([`click`]);var v8=H(`<h3 class="svelte-1srjamk"><i class="svelte-1srjamk"><!></i> </h3>`),y8=H(`<h3 class="event svelte-1srjamk"><i class="svelte-1srjamk"><!></i> </h3>`),b8=H(`<p class="help svelte-1srjamk"> </p>`),x8=H(`<button class="svelte-1srjamk"><span> </span> <i class="svelte-1srjamk"><!></i></button> <!>`,1),S8=H(`<p> </p>`),C8=H(`<section tabindex="0" class="svelte-1srjamk"><div></div></section>`);function w8(e,t){D(t,!0);let n=$(),{live:r}=n,i,a=A(0),o=!0,s=0,c=A(null),l=A(null),u=k(()=>z(l)??r.events.findLastIndex((e,t)=>d(t)));function d(e){let{kind:t,card:n}=r.events[e];return(t===`play`||t===`use`)&&!!n&&!!r.story[e]}ua(()=>{z(a)&&o&&(i.scrollTop=i.scrollHeight)});var f=C8(),p=M(f);q(p,21,()=>r.story,El,(e,t,a)=>{var o=sl(),s=N(o),f=e=>{let o=k(()=>r.events[a]),s=k(()=>z(o).kind),f=k(()=>z(o).seat),p=k(()=>z(o).card),m=k(()=>z(o).cause);var h=sl(),g=N(h),_=e=>{var r=v8(),i=M(r);hg(M(i),{gallery:`characters`,get name(){return n.view.seats[z(f)].character}}),E(i);var a=F(i);E(r),I(e=>W(a,` ${e??``}`),[()=>Cp(z(t))]),U(e,r)},v=e=>{var n=y8(),r=M(n);hg(M(r),{gallery:`events`,get name(){return z(m)}}),E(r);var i=F(r,1,!0);E(n),I(e=>W(i,e),[()=>Cp(z(t))]),U(e,n)},y=e=>{let n=k(()=>ug(z(p))),r=k(()=>z(n).name);var o=x8(),s=N(o),d=M(s),f=P(d,!0),m=F(d,2);hg(M(m),{gallery:`cards`,get name(){return z(r)}}),E(m),E(s);var h=F(s,2),g=e=>{var t=b8(),n=P(t,!0);I(e=>W(n,e),[()=>X(`help-${z(r)}`)]),U(e,t)};G(h,e=>{z(c)===a&&e(g)}),I(e=>{Y(s,`tabindex`,a===z(u)?0:-1),Y(s,`aria-expanded`,z(c)===a),W(f,e)},[()=>Cp(z(t))]),Cc(`focus`,s,()=>j(l,a,!0)),Cc(`blur`,s,()=>j(l,null)),B(`keydown`,s,e=>b2(e,i)),B(`click`,s,()=>j(c,z(c)===a?null:a,!0)),U(e,o)},b=k(()=>z(p)&&d(a)),x=e=>{var n=S8(),r=P(n,!0);I(e=>{J(n,1,K(z(s)),`svelte-1srjamk`),W(r,e)},[()=>Cp(z(t))]),U(e,n)};G(g,e=>{z(s)===`turn`&&z(f)!==void 0?e(_):z(s)===`event`&&z(m)?e(v,1):z(b)?e(y,2):e(x,-1)}),U(e,h)};G(s,e=>{z(t)&&e(f)}),U(e,o)}),E(p),E(f),fd(f,e=>i=e,()=>i),I(e=>Y(f,`aria-label`,e),[()=>X(`table-log`)]),Cc(`scroll`,f,function(){o=i.scrollHeight-i.scrollTop-i.clientHeight<40||o&&i.scrollTop>=s,s=i.scrollTop}),ud(p,`clientHeight`,e=>j(a,e)),U(e,f),O()}V([`keydown`,`click`]);var T8=H(`<em class="svelte-1ab5gbf"> </em>`),E8=H(`<li class="svelte-1ab5gbf"><!> <p class="svelte-1ab5gbf"><b class="svelte-1ab5gbf"> </b> <!></p></li>`),ex=H(`<ul class="svelte-1ab5gbf"></ul>`);function tx(e,t){D(t,!0);let n=hd(t,`waiting`,19,()=>[]);var r=ex();q(r,21,()=>t.cards,El,(e,t)=>{var r=E8(),i=M(r);Tg(i,{get card(){return z(t)}});var a=F(i,2),o=M(a),s=P(o,!0),c=F(o),l=F(c),u=e=>{var t=T8(),n=P(t,!0);I(e=>W(n,e),[()=>X(`table-waiting-help`)]),U(e,t)},d=k(()=>n().includes(z(t)));G(l,e=>{z(d)&&e(u)}),E(a),E(r),I((e,t)=>{W(s,e),W(c,`${t??``} `)},[()=>dg(z(t)),()=>X(`help-${ug(z(t)).name}`)]),U(e,r)}),E(r),U(e,r),O()}var nx=H(`<mark class="svelte-1g8hsnx"> </mark>`),rx=H(`<section class="now svelte-1g8hsnx"><i class="svelte-1g8hsnx"><!></i> <div><small class="svelte-1g8hsnx"> </small> <h3 class="svelte-1g8hsnx"> </h3> <p class="svelte-1g8hsnx"> </p> <!></div></section>`),ix=H(`<section class="svelte-1g8hsnx"><i class="svelte-1g8hsnx"><!></i> <div><small class="svelte-1g8hsnx"> </small> <h3 class="svelte-1g8hsnx"> </h3> <p class="svelte-1g8hsnx"> </p></div></section>`),ax=H(`<div data-testid="event-list" data-anchor="event"><!> <!></div>`);function ox(e,t){D(t,!0);let n=$(),r=k(()=>n.view),i=k(()=>z(r).event),a=k(()=>z(r).next_event),o=k(()=>z(r).events_left),s=k(()=>w3(n));var c=ax(),l=M(c),u=e=>{var t=rx(),n=M(t);hg(M(n),{gallery:`events`,get name(){return z(i)}}),E(n);var r=F(n,2),o=M(r),c=P(o,!0),l=F(o,2),u=P(l,!0),d=F(l,2),f=P(d,!0),p=F(d,2),m=e=>{var t=nx(),n=P(t,!0);I(()=>W(n,z(s))),U(e,t)};G(p,e=>{z(s)&&e(m)}),E(r),E(t),I((e,t,n)=>{W(c,e),W(u,t),W(f,n)},[()=>X(z(a)?`table-event-now`:`table-event-last`),()=>X(`name-${z(i)}`),()=>X(`help-${z(i)}`)]),U(e,t)};G(l,e=>{z(i)&&e(u)});var d=F(l,2),f=e=>{var t=ix(),n=M(t);hg(M(n),{gallery:`events`,get name(){return z(a)}}),E(n);var r=F(n,2),i=M(r),s=P(i,!0),c=F(i,2),l=P(c,!0),u=P(F(c,2),!0);E(r),E(t),I((e,t,n)=>{W(s,e),W(l,t),W(u,n)},[()=>X(`table-event-pile`,{count:z(o)}),()=>X(`name-${z(a)}`),()=>X(`help-${z(a)}`)]),U(e,t)};G(d,e=>{z(a)&&e(f)}),E(c),U(e,c),O()}var sx=H(`<button><span class="svelte-1c2g9wr"><!></span> </button>`),cx=H(`<div role="group" class="svelte-1c2g9wr"></div>`);function lx(e,t){D(t,!0);let n=[`deputy`,`outlaw`,`renegade`],r=$(),i=k(()=>r.markOf(t.seat));var a=cx();q(a,20,()=>n,e=>e,(e,n)=>{var a=sx(),o=M(a);hg(M(o),{gallery:`roles`,get name(){return n}}),E(o);var s=F(o);E(a),I(e=>{J(a,1,`button ${z(i)===n?`primary`:`quiet`}`,`svelte-1c2g9wr`),Y(a,`aria-pressed`,z(i)===n),W(s,` ${e??``}`)},[()=>X(`name-${n}`)]),B(`click`,a,()=>r.live.mark(t.seat,z(i)===n?null:n)),U(e,a)}),E(a),I(e=>Y(a,`aria-label`,e),[()=>X(`table-suspect`)]),U(e,a),O()}V([`click`]);var ux=(e,t=f,n=f)=>{var r=dx(),i=N(r),a=P(i,!0),o=F(i,2),s=M(o);o4(M(s),{get character(){return n()}}),E(s);var c=P(F(s,2),!0);E(o),I(e=>{W(a,t()),W(c,e)},[()=>X(`help-${n()}`)]),U(e,r)},dx=H(`<h3 class="svelte-1y3q9ml"> </h3> <div class="pictured svelte-1y3q9ml"><span class="svelte-1y3q9ml"><!></span> <p class="svelte-1y3q9ml"> </p></div>`,1),fx=H(`<b> </b>`),px=H(`<p class="off svelte-1y3q9ml"> </p>`),mx=H(`<p class="muted svelte-1y3q9ml"> </p>`),hx=H(`<li class="svelte-1y3q9ml"><!> </li> <li class="svelte-1y3q9ml"><!> </li>`,1),gx=H(`<li class="svelte-1y3q9ml"><!> </li>`),_x=H(`<li class="svelte-1y3q9ml"> </li>`),vx=H(`<h3 class="svelte-1y3q9ml"> <small class="svelte-1y3q9ml"> </small></h3> <!>`,1),yx=H(`<h3 class="svelte-1y3q9ml"> </h3> <!> <!>`,1),bx=H(`<button class="button svelte-1y3q9ml"><!> </button>`),xx=H(`<div class="character svelte-1y3q9ml"><span class="portrait svelte-1y3q9ml"><!></span> <div><!> <p class="svelte-1y3q9ml"> </p> <!> <p class="life svelte-1y3q9ml"><!> </p></div></div> <ul class="svelte-1y3q9ml"><!> <!> <!> <!></ul> <!> <!> <!> <!> <!> <!>`,1);function Sx(e,t){D(t,!0);let n=$(),r=k(()=>n.view.seats[t.seat]),i=k(()=>n.state.sitters[t.seat]),a=k(()=>n.roleOf(t.seat)),o=k(()=>ub(n,t.seat)),s=k(()=>t.seat===n.me),c=k(()=>z(r).table.every(e=>cg(ug(e).name).range===null)),l=k(()=>z(s)&&n.intent.obstacle({origin:`ability`,card:null},null)),u=k(()=>n.state.you?.host&&z(i).kind===`person`&&!z(i).covered&&!z(s)&&!n.over);var d=xx(),f=N(d),p=M(f);hg(M(p),{gallery:`characters`,get name(){return z(r).character}}),E(p);var m=F(p,2),h=M(m),g=e=>{var t=fx(),n=P(t,!0);I(e=>W(n,e),[()=>X(`name-${z(r).character}`)]),U(e,t)};G(h,e=>{z(i).name&&e(g)});var _=F(h,2),v=P(_,!0),y=F(_,2),b=e=>{var t=px(),n=P(t,!0);I(e=>W(n,e),[()=>X(`table-muted`)]),U(e,t)},x=k(()=>n.muted(t.seat)),S=e=>{var t=mx(),n=P(t,!0);I(e=>W(n,e),[()=>X(`table-refusal`,{reason:z(l)})]),U(e,t)};G(y,e=>{z(x)?e(b):z(l)&&e(S,1)});var C=F(y,2),ee=M(C);s3(ee,{get life(){return z(r).life},get most(){return z(r).max_life}});var te=F(ee);E(C),E(m),E(f);var ne=F(f,2),re=M(ne),ie=e=>{var t=hx(),n=N(t),i=M(n);Z(i,{name:`hand`});var a=F(i,1,!0);E(n);var o=F(n,2),s=M(o);Z(s,{name:`sight`});var c=F(s,1,!0);E(o),I((e,t)=>{W(a,e),W(c,t)},[()=>X(`table-hand-size`,{count:z(r).hand_size}),()=>X(`table-range`,{range:z(r).reach})]),U(e,t)};G(re,e=>{z(r).alive&&e(ie)});var ae=F(re,2),oe=e=>{var t=gx(),n=M(t);Z(n,{name:`distance`});var i=F(n,1,!0);E(t),I(e=>W(i,e),[()=>X(`table-distance`,{distance:z(r).distance})]),U(e,t)};G(ae,e=>{z(r).distance&&!z(s)&&e(oe)});var se=F(ae,2),ce=e=>{var t=_x(),n=P(t,!0);I(e=>W(n,e),[()=>X(`table-ghost-help`)]),U(e,t)};G(se,e=>{z(r).ghost&&e(ce)});var le=F(se,2),ue=e=>{var t=gx(),n=M(t);Z(n,{get name(){return z(o)}});var r=F(n,1,!0);E(t),I(e=>W(r,e),[()=>X(`table-${z(o)}`)]),U(e,t)};G(le,e=>{z(o)&&e(ue)}),E(ne);var de=F(ne,2),fe=e=>{{let t=k(()=>X(`table-copying`,{name:X(`name-${z(r).copying}`)}));ux(e,()=>z(t),()=>z(r).copying)}};G(de,e=>{z(r).copying&&e(fe)});var pe=F(de,2),me=e=>{var r=dx(),i=N(r),o=P(i,!0),s=F(i,2),c=M(s);hg(M(c),{gallery:`roles`,get name(){return z(a)}}),E(c);var l=P(F(c,2),!0);E(s),I((e,t)=>{W(o,e),W(l,t)},[()=>X(`name-${z(a)}`),()=>n.trio?function(e,t){let n=e.words.quarries[t];return n===null?X(`table-outlasts`):X(`table-hunts`,{role:X(`name-${e.view.seats[n].role}`)})}(n,t.seat):X(`help-${z(a)}`)]),U(e,r)},he=e=>{var n=vx(),r=N(n),i=M(r),a=P(F(i),!0);E(r),lx(F(r,2),{get seat(){return t.seat}}),I((e,t)=>{W(i,`${e??``} `),W(a,t)},[()=>X(`table-suspect`),()=>X(`table-suspect-private`)]),U(e,n)};G(pe,e=>{z(a)?e(me):n.state.you&&!n.roleCovered&&e(he,1)});var ge=F(pe,2),_e=e=>{var i=yx(),a=N(i),o=P(a,!0),s=F(a,2),c=e=>{var t=px(),n=P(t,!0);I(e=>W(n,e),[()=>X(`table-off`)]),U(e,t)};G(s,e=>{z(r).table_off&&e(c)});var l=F(s,2);{let e=k(()=>n.view.turn===t.seat?n.view.fresh:[]);tx(l,{get cards(){return z(r).table},get waiting(){return z(e)}})}I(e=>W(o,e),[()=>X(`table-in-play`)]),U(e,i)};G(ge,e=>{z(r).table.length&&e(_e)});var w=F(ge,2),ve=e=>{var t=dx(),n=N(t),r=P(n,!0),i=F(n,2),a=M(i);hg(M(a),{gallery:`cards`,name:`colt`}),E(a);var o=P(F(a,2),!0);E(i),I((e,t)=>{W(r,e),W(o,t)},[()=>X(`table-colt`),()=>X(`table-colt-help`)]),U(e,t)};G(w,e=>{z(c)&&z(r).alive&&e(ve)});var ye=F(w,2),be=e=>{{let t=k(()=>X(`table-spare`,{name:X(`name-${z(r).spare}`)}));ux(e,()=>z(t),()=>z(r).spare)}};G(ye,e=>{z(r).spare&&e(be)});var T=F(ye,2),xe=e=>{var r=bx(),i=M(r);Z(i,{name:`bot`});var a=F(i,1,!0);E(r),I(e=>W(a,e),[()=>X(`table-cover-seat`)]),B(`click`,r,()=>n.live.cover(t.seat)),U(e,r)};G(T,e=>{z(u)&&z(r).alive&&e(xe)}),I((e,t)=>{W(v,e),W(te,` ${t??``}`)},[()=>X(`help-${z(r).character}`),()=>z(r).alive?X(`table-life`,{life:Math.max(0,z(r).life),most:z(r).max_life}):X(`table-out`)]),U(e,d),O()}V([`click`]);var Cx=H(`<p class="svelte-4ao47l"> </p> <div class="answers svelte-4ao47l"><button class="button primary svelte-4ao47l"> </button> <button class="button danger svelte-4ao47l" data-testid="confirm"> </button></div>`,1),wx=H(`<p class="muted svelte-4ao47l"> </p> <!>`,1),Tx=H(`<div class="tall svelte-4ao47l"><!></div>`);function Ex(e,t){D(t,!0);let n=$(),{intent:r}=n,i=k(()=>n.sheet),a=()=>n.sheet=null,o=()=>r.doubted=null;ua(()=>{z(i)?.kind===`aside`&&(n.asked||!n.view.aside.length)&&a()});var s=sl(),c=N(s),l=e=>{{let t=k(()=>X(`table-sure`));tg(e,{get title(){return z(t)},onclose:o,children:(e,t)=>{var n=Cx(),i=N(n),a=P(i,!0),s=F(i,2),c=M(s),l=P(c,!0),u=F(c,2),d=P(u,!0);E(s),I((e,t,n)=>{W(a,e),W(l,t),W(d,n)},[()=>Cp(r.doubted.warning),()=>X(`table-go-back`),()=>Cp(r.doubted.label)]),B(`click`,c,o),B(`click`,u,()=>r.doubted&&r.commit(r.doubted)),U(e,n)},$$slots:{default:!0}})}},u=e=>{{let t=k(()=>n.nameOf(z(i).seat));tg(e,{get title(){return z(t)},onclose:a,children:(e,t)=>{Sx(e,{get seat(){return z(i).seat}})},$$slots:{default:!0}})}},d=e=>{{let t=k(()=>X(`table-discard-pile`));tg(e,{get title(){return z(t)},onclose:a,children:(e,t)=>{var r=wx(),i=N(r),a=P(i,!0);tx(F(i,2),{get cards(){return n.view.discard}}),I(e=>W(a,e),[()=>X(`table-discard-count`,{count:n.view.discard.length})]),U(e,r)},$$slots:{default:!0}})}},f=e=>{{let t=k(()=>X(`table-on-offer`));tg(e,{get title(){return z(t)},onclose:a,children:(e,t)=>{tx(e,{get cards(){return n.view.aside}})},$$slots:{default:!0}})}},p=e=>{{let t=k(()=>X(`table-events`));tg(e,{get title(){return z(t)},onclose:a,children:(e,t)=>{ox(e,{})},$$slots:{default:!0}})}},m=e=>{{let t=k(()=>X(`table-log`));tg(e,{get title(){return z(t)},onclose:a,children:(e,t)=>{var n=Tx();w8(M(n),{}),E(n),U(e,n)},$$slots:{default:!0}})}},h=e=>{{let t=k(()=>X(`table-menu`));tg(e,{get title(){return z(t)},onclose:a,children:(e,t)=>{_8(e,{get live(){return n.live}})},$$slots:{default:!0}})}},g=e=>{{let t=k(()=>X(`table-chat`));tg(e,{get title(){return z(t)},onclose:a,children:(e,t)=>{var r=Tx();m1(M(r),{get live(){return n.live}}),E(r),U(e,r)},$$slots:{default:!0}})}};G(c,e=>{r.doubted?.warning?e(l):z(i)?.kind===`seat`?e(u,1):z(i)?.kind===`discard`?e(d,2):z(i)?.kind===`aside`?e(f,3):z(i)?.kind===`events`?e(p,4):z(i)?.kind===`log`?e(m,5):z(i)?.kind===`menu`?e(h,6):z(i)?.kind===`chat`&&e(g,7)}),U(e,s),O()}V([`click`]);var e5=H(`<!> `,1),t5=H(`<span class="svelte-17fq3d9"> </span>`),n5=H(`<button><!></button>`);function r5(e,t){D(t,!0);let n=$(),r=k(()=>oh.findIndex(({delay:e})=>n.state.options.bot_delay>=e)),i=k(()=>oh.at(z(r)).name),a=k(()=>oh[(z(r)+1)%oh.length]),o=k(()=>X(`table-pace`,{pace:X(`pace-${z(i)}`)}));var s=n5(),c=M(s),l=e=>{var t=e5(),n=N(t);Z(n,{name:`pace`});var r=F(n,1,!0);I(()=>W(r,z(o))),U(e,t)},u=e=>{var t=t5(),n=P(t,!0);I(e=>W(n,e),[()=>X(`table-pace-short`,{pace:z(i)})]),U(e,t)};G(c,e=>{t.worded?e(l):e(u,-1)}),E(s),I(()=>{J(s,1,K([`button`,{icon:!t.worded}])),Y(s,`aria-label`,z(o)),Y(s,`title`,z(o))}),B(`click`,s,()=>n.live.setOptions({bot_delay:z(a).delay})),U(e,s),O()}V([`click`]);var i5=H(`<button class="caption svelte-lmju1y"><span class="visually-hidden"> </span> <i class="svelte-lmju1y"><!></i> <!></button>`),a5=H(`<b class="svelte-lmju1y"> </b>`),o5=H(`<button class="button icon"><!> <!></button>`),s5=H(`<header class="svelte-lmju1y"><!> <!> <!> <button class="button icon"><!></button></header>`);function c5(e,t){D(t,!0);let n=hd(t,`caption`,3,!1),r=$(),i=k(()=>r.state.sitters.some(({kind:e,covered:t})=>e===`bot`||t)),a=A(wr(r.live.chat.length)),o=k(()=>r.live.chat.length-z(a));ua(()=>{r.sheet?.kind===`chat`&&j(a,r.live.chat.length,!0)});var s=s5(),c=M(s),l=e=>{var t=i5(),n=M(t),i=P(n,!0),a=F(n,2);Z(M(a),{name:`log`}),E(a),p6(F(a,2),{}),E(t),I(e=>W(i,e),[()=>X(`table-log`)]),B(`click`,t,()=>r.sheet={kind:`log`}),U(e,t)};G(c,e=>{n()&&e(l)});var u=F(c,2),d=e=>{{let t=k(()=>!n());r5(e,{get worded(){return z(t)}})}};G(u,e=>{r.state.you?.host&&z(i)&&!r.over&&e(d)});var f=F(u,2),p=e=>{var t=o5(),n=M(t);Z(n,{name:`chat`});var i=F(n,2),a=e=>{var t=a5(),n=P(t,!0);I(()=>W(n,z(o))),U(e,t)};G(i,e=>{z(o)>0&&e(a)}),E(t),I(e=>Y(t,`aria-label`,e),[()=>X(`table-chat-button`,{unread:z(o)})]),B(`click`,t,()=>r.sheet={kind:`chat`}),U(e,t)};G(f,e=>{n()&&r.company&&e(p)});var m=F(f,2);Z(M(m),{name:`menu`}),E(m),E(s),I(e=>Y(m,`aria-label`,e),[()=>X(`table-menu`)]),B(`click`,m,()=>r.sheet={kind:`menu`}),U(e,s),O()}V([`click`]);var l5=H(`<div class="panel events svelte-1rqrms6"><!></div>`),u5=H(`<div class="panel chat svelte-1rqrms6"><h2 class="svelte-1rqrms6"> </h2> <div><!></div></div>`),d5=H(`<aside class="svelte-1rqrms6"><!> <!> <div class="panel log svelte-1rqrms6"><h2 class="svelte-1rqrms6"> </h2> <div><!></div></div> <!></aside>`);function f5(e,t){D(t,!0);let n=$();var r=d5(),i=M(r);c5(i,{});var a=F(i,2),o=e=>{var t=l5();ox(M(t),{}),E(t),U(e,t)};G(a,e=>{n.hasEvents&&e(o)});var s=F(a,2),c=M(s),l=P(c,!0),u=F(c,2);w8(M(u),{}),E(u),E(s);var d=F(s,2),f=e=>{var t=u5(),r=M(t),i=P(r,!0),a=F(r,2);m1(M(a),{get live(){return n.live}}),E(a),E(t),I(e=>W(i,e),[()=>X(`table-chat`)]),U(e,t)};G(d,e=>{n.company&&e(f)}),E(r),I(e=>W(l,e),[()=>X(`table-log`)]),U(e,r),O()}var p5=H(`<div class="bar svelte-kkg6qs"><!><!></div>`),m5=H(`<div class="ending svelte-kkg6qs"><!></div>`),h5=H(`<main><!> <div class="table svelte-kkg6qs"><!></div> <div class="dock svelte-kkg6qs"><!> <!></div> <!> <!> <!> <!> <!> <!></main>`);function g5(e,t){D(t,!0);let n=d2(new u2(mc(()=>t.live))),{intent:r,director:i}=n,a=new ay(`(min-width: 1100px) and (min-height: 560px)`),o=k(()=>n.state.version),s=A(!1),c=k(()=>n.over&&!i.busy&&!z(s));gd(()=>i.start());let l=k(()=>um());ua(()=>{z(l)&&mc(()=>function(e,t){for(let n of t)Object.assign(new Image,{fetchPriority:`low`,src:ig(e,n)})}(`cards`,uh(z(l).cards,n.view.sets)))}),ua(()=>(lg.suit=z(l)?.events.find(({name:e})=>e===n.view.event)?.suit??null,()=>lg.suit=null));let u=!1;(function(e){return oa(`$effect.pre`),sa(0,e)})(()=>{z(o),mc(()=>{let e=n.me===null?null:n.view.seats[n.me].hand;(n.asked||u||!e?.includes(r.held?.card??``))&&r.clear(),n.asked&&_2(`[data-testid=prompt]`),u=n.asked})});function d(){j(s,!0),_2(`[data-testid=prompt]`)}var f=h5();Cc(`keydown`,ei,function(e){if(e.repeat&&e.key===`Enter`&&e.preventDefault(),!document.querySelector(`dialog[open]`)){if(e.key!==`Escape`)return y2(e);r.held&&document.querySelector(`[data-held]`)?.focus(),r.clear(),lc().then(()=>{document.activeElement===document.body&&_2(`[data-testid=prompt]`)})}}),Cc(`click`,ti.body,function(e){e.composedPath().some(e=>e instanceof Element&&e.matches(`button, dialog`))||r.clear()});var p=M(f),m=e=>{var t=p5(),r=M(t);c5(r,{caption:!0});var i=F(r),a=e=>{n6(e,{})};G(i,e=>{n.hasEvents&&e(a)}),E(t),U(e,t)};G(p,e=>{a.current||e(m)});var h=F(p,2);f8(M(h),{get caption(){return a.current}}),E(h);var g=F(h,2),_=M(g);{let e=k(()=>z(s)?()=>j(s,!1):null);i3(_,{get onresults(){return z(e)}})}var v=F(_,2),y=e=>{i4(e,{get seat(){return n.me}})};G(v,e=>{n.me!==null&&e(y)}),E(g);var b=F(g,2),x=e=>{var t=m5();C3(M(t),{onclose:d}),E(t),U(e,t)};G(b,e=>{z(c)&&e(x)});var S=F(b,2),C=e=>{f5(e,{})};G(S,e=>{a.current&&e(C)});var ee=F(S,2);_3(ee,{});var te=F(ee,2);Ex(te,{});var ne=F(te,2);a6(ne,{}),s6(F(ne,2),{}),E(f),I(()=>{J(f,1,K([`screen`,{roomy:a.current,watching:n.me===null,eventful:n.hasEvents}]),`svelte-kkg6qs`),h.inert=z(c),g.inert=z(c)}),U(e,f),O()}var _5=H(`<div popover="manual" role="alert" data-testid="link-lost" class="svelte-12t0rj0"><!> <span><b> </b> </span></div>`);function v5(e,t){D(t,!0);var n=_5(),r=M(n);Z(r,{name:`away`});var i=F(r,2),a=M(i),o=P(a,!0),s=F(a);E(i),E(n),mu(n,()=>e=>e.showPopover?.()),I((e,t)=>{W(o,e),W(s,` ${t??``}`)},[()=>X(`link-lost`),()=>X(`link-lost-help`)]),U(e,n),O()}var y5=H(`<p role="status" class="svelte-1f7jbhr"> </p>`);function b5(e,t){D(t,!0);var n=y5(),r=P(n,!0);I(e=>W(r,e),[()=>X(`finding-table`)]),U(e,n),O()}var x5=H(`<button class="button primary"> </button>`),S5=H(`<!> <!>`,1);function C5(e,t){D(t,!0);let n=new l1(mc(()=>t.id));n.token&&Sm(n.id),_d(()=>n.close());let r=k(()=>n.state),i=k(()=>!n.problem&&z(r)?.you&&z(r).view?.decision?.seat===z(r).you.seat);function a(e){console.error(e)}var o=sl();pu(`3um416`,e=>{ga(e=>{ti.title=e??``},[()=>X(z(i)?`title-asked`:`title`)])});var s=N(o),c=e=>{{let t=k(()=>X(`gone-table`)),n=k(()=>X(`gone-table-help`));t1(e,{get title(){return z(t)},get text(){return z(n)}})}},l=e=>{{let t=k(()=>X(`gone-seat`)),n=k(()=>X(z(r)?.view?`gone-seat-moved`:`gone-seat-removed`));t1(e,{get title(){return z(t)},get text(){return z(n)},children:(e,t)=>{var n=x5(),r=P(n,!0);I(e=>W(r,e),[()=>X(`gone-seat-watch`)]),B(`click`,n,function(...e){eh?.apply(this,e)}),U(e,n)},$$slots:{default:!0}})}},u=e=>{{let t=k(()=>X(`stopped`)),n=k(()=>X(`stopped-help`));t1(e,{get title(){return z(t)},get text(){return z(n)},children:(e,t)=>{var n=x5(),r=P(n,!0);I(e=>W(r,e),[()=>X(`stopped-retry`)]),B(`click`,n,function(...e){eh?.apply(this,e)}),U(e,n)},$$slots:{default:!0}})}},d=e=>{{let t=k(()=>X(`missing-set`));t1(e,{get title(){return z(t)},get text(){return n.problem.message},children:(e,t)=>{var n=x5(),r=P(n,!0);I(e=>W(r,e),[()=>X(`stopped-retry`)]),B(`click`,n,function(...e){eh?.apply(this,e)}),U(e,n)},$$slots:{default:!0}})}},f=e=>{{let t=k(()=>X(`refused`));t1(e,{get title(){return z(t)},get text(){return n.problem.message}})}},p=e=>{var t=S5(),i=N(t);(function(e,t,n,r){dl=!0,new fl(e,t,n,r)})(i,{onerror:a,failed:e=>{{let t=k(()=>X(`crashed`)),n=k(()=>X(`crashed-help`));t1(e,{get title(){return z(t)},get text(){return z(n)},children:(e,t)=>{var n=x5(),r=P(n,!0);I(e=>W(r,e),[()=>X(`crashed-retry`)]),B(`click`,n,function(...e){eh?.apply(this,e)}),U(e,n)},$$slots:{default:!0}})}}},e=>{var t=sl(),i=N(t),a=e=>{b5(e,{})},o=e=>{g5(e,{get live(){return n}})},s=e=>{ty(e,{get live(){return n},get table(){return z(r)}})};G(i,e=>{z(r)?z(r).view?e(o,1):e(s,-1):e(a)}),U(e,t)});var o=F(i,2),s=e=>{v5(e,{})};G(o,e=>{n.link===`lost`&&e(s)}),U(e,t)};G(s,e=>{n.problem?.error===`no-table`?e(c):n.problem?.error===`bad-token`?e(l,1):z(r)?.status===`stopped`||n.problem?.error===`stopped`?e(u,2):n.problem?.error===`missing-set`?e(d,3):n.problem?e(f,4):e(p,-1)}),U(e,o),O()}V([`click`]);var w5=H(`<button class="button primary"> </button> <button class="button"> </button>`,1);function T5(e,t){D(t,!0);let n=mc(()=>bm(t.id))!==null,r=A(wr(function(){let e=new URLSearchParams(location.hash.slice(1)).get(`move`);return e&&history.replaceState(null,``,location.pathname),e}()));async function i(){z(r)&&await E_(t.id,z(r)),j(r,null)}gd(()=>{n||i()});var a=sl(),o=N(a),s=e=>{C5(e,{get id(){return t.id}})},c=e=>{{let t=k(()=>X(`claim-seated`)),n=k(()=>X(`claim-seated-help`));t1(e,{get title(){return z(t)},get text(){return z(n)},children:(e,t)=>{var n=w5(),a=N(n),o=P(a,!0),s=F(a,2),c=P(s,!0);I((e,t)=>{W(o,e),W(c,t)},[()=>X(`claim-keep`),()=>X(`claim-swap`)]),B(`click`,a,()=>j(r,null)),B(`click`,s,i),U(e,n)},$$slots:{default:!0}})}},l=e=>{b5(e,{})};G(o,e=>{z(r)?n?e(c,1):e(l,-1):e(s)}),U(e,a),O()}V([`click`]);var E5=H(`<p data-testid="toast" class="svelte-19u1isq"> </p>`),e7=H(`<div popover="manual" role="alert" class="svelte-19u1isq"></div>`);function t7(e,t){D(t,!0);var n=sl();vl(N(n),()=>vm.at(-1),e=>{var t=sl(),n=N(t),r=e=>{var t=e7();q(t,20,()=>vm,e=>e,(e,t)=>{var n=E5(),r=P(n,!0);I(()=>W(r,t)),U(e,n)}),E(t),mu(t,()=>e=>e.showPopover?.()),U(e,t)};G(n,e=>{vm.length&&e(r)}),U(e,t)}),U(e,n),O()}var n7=H(`<!> <!>`,1);function r7(e,t){D(t,!0);var n=n7(),r=N(n);vl(r,()=>Tm.visit,e=>{var t=sl(),n=N(t),r=e=>{T5(e,{get id(){return Tm.table}})},i=e=>{w_(e,{})};G(n,e=>{Tm.table?e(r):e(i,-1)}),U(e,t)}),t7(F(r,2),{}),U(e,n),O()}Promise.allSettled([async function(){(await im(`GET`,`seats`).catch(()=>[])).forEach(({table:e,token:t},n)=>{bm(e)||(mm(`token:${e}`,t),mm(`visit:${e}`,String(Date.now()-n)))})}(),om()]).then(()=>function(e,t){return pl(e,t)}(r7,{target:document.getElementById(`app`)}));