package muehle.site;

import com.google.javascript.jscomp.CompilerPass;
import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Names each Java field by its position in its object. TeaVM gives every field of the program a name of its own, and
 * thousands of names that hardly repeat make up a tenth of a bundle after gzip.
 *
 * <p>TeaVM declares a class with fields as {@code function A() { Parent.call(this); this.x = 0; }}, where it may say
 * {@code a} for {@code this}, and one without as {@code A = makeClass(Parent)}.
 */
final class FieldNames implements CompilerPass {
    private final Map<String, String> parents = new HashMap<>();
    private final Map<String, List<String>> fields = new HashMap<>();

    /** Names that also mean something else, such as the {@code abs} of {@code Math.abs}, and so have to stay. */
    private final Set<String> reserved;

    FieldNames(Set<String> browserNames) {
        reserved = new HashSet<>(browserNames);
    }

    @Override
    public void process(Node externs, Node root) {
        NodeUtil.visitPreOrder(root, this::read);
        Map<String, String> newNames = new HashMap<>();
        fields.forEach((type, names) -> {
            for (int index = 0; index < names.size(); index++) {
                newNames.put(names.get(index), "_" + Integer.toString(inherited(type) + index, Character.MAX_RADIX));
            }
        });
        newNames.keySet().removeAll(reserved);
        NodeUtil.visitPreOrder(root, node -> {
            if (node.isGetProp() && newNames.containsKey(node.getString())) {
                node.setString(newNames.get(node.getString()));
            }
        });
    }

    private void read(Node node) {
        Node first = node.getFirstChild();
        if (node.isStringLit() || node.isStringKey()) {
            reserved.add(node.getString());
        } else if (NodeUtil.isFunctionDeclaration(node)) {
            readConstructor(first.getString(), node.getLastChild());
        } else if (node.isName() && first != null && first.isCall() && first.hasTwoChildren()) {
            parents.put(node.getString(), first.getLastChild().getQualifiedName());
        }
    }

    private void readConstructor(String type, Node body) {
        for (Node statement = body.getFirstChild(); statement != null; statement = statement.getNext()) {
            String target =
                    statement.isExprResult() ? statement.getFirstFirstChild().getQualifiedName() : null;
            if (target != null && target.endsWith(".call")) {
                parents.put(type, target.substring(0, target.indexOf('.')));
                fields.put(type, new ArrayList<>());
            } else if (target != null && fields.containsKey(type)) {
                fields.get(type).add(target.substring(target.indexOf('.') + 1));
            }
        }
    }

    /** How many fields a class has from its superclasses. */
    private int inherited(String type) {
        String parent = parents.get(type);
        return parent == null
                ? 0
                : inherited(parent) + fields.getOrDefault(parent, List.of()).size();
    }
}
